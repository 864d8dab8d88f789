#include "authoring/label_font.hpp"

#include "io/system.hpp"

#include <QFontDatabase>
#include <mutex>

namespace skn {

QFont labelFont(int pixels) {
    static std::once_flag loaded;
    std::call_once(loaded,
                   [] { std::ranges::for_each(os::ownFontFiles(), QFontDatabase::addApplicationFont); });
    QFont font("DejaVu Sans");
    font.setPixelSize(pixels);
    // Otherwise the desktop's settings for its screen would decide.
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace skn
