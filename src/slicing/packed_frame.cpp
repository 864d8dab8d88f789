#include "slicing/packed_frame.hpp"

#include "io/images.hpp"
#include "io/limits.hpp"
#include "io/message.hpp"
#include "slicing/readers.hpp"

#include <QTransform>
#include <QVariant>

namespace skn {
namespace {

QImage unpacked(const QImage& sheet, const PackedFrame& frame) {
    QImage image = sheet.copy(frame.area);
    if (frame.rotated)
        image = image.transformed(QTransform().rotate(-90));
    // What a copy takes from beyond the edges is see-through.
    return frame.fullSize.isEmpty() ? image : image.copy({-frame.offset, frame.fullSize});
}

} // namespace

QRect rectOfJson(const QJsonValue& value) {
    // Through a variant, so that a number in quotes is a number too.
    const auto number = [&](const char* key) { return pixelsOf(value[key].toVariant().toDouble()); };
    return {number("x"), number("y"), number("w"), number("h")};
}

Status addFrame(ArtSource& source, const QImage& sheet, const PackedFrame& frame, const Place& place) {
    const QRect area = frame.area;
    if (area.isEmpty() || !sheet.rect().contains(area))
        return fail(Code::BadAtlas, place,
                    i18n("the rectangle of {}, {} at {},{}, is empty or leaves the image, which is {}",
                         quoted(frame.name), area.size(), area.x(), area.y(), sheet.size()));
    if (qint64{frame.fullSize.width()} * frame.fullSize.height() > limits::imagePixels)
        return fail(Code::ImageTooLarge, place,
                    i18n("{} is {} untrimmed, past the limit of {} megapixels", quoted(frame.name),
                         frame.fullSize, limits::imagePixels / 1'000'000));
    source.sprites.push_back(
        {.name = frame.name, .area = area, .load = [sheet, frame] { return unpacked(sheet, frame); }});
    return checkSpriteCount(std::ssize(source.sprites), place);
}

} // namespace skn
