#include "authoring/label_font.hpp"

#include "io/files.hpp"
#include "io/system.hpp"

#include <QFontDatabase>
#include <mutex>

namespace skn {

QFont labelFont(int pixels) {
    static std::once_flag loaded;
    std::call_once(loaded, [] {
        // As bytes, because FreeType on Windows cannot open a path with letters outside the code page.
        for (const QString& path : os::ownFontFiles())
            QFontDatabase::addApplicationFontFromData(readFile(path).value_or(QByteArray()));
    });
    QFont font("DejaVu Sans");
    font.setPixelSize(pixels);
    // Otherwise the desktop's settings for its screen would decide.
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace skn
