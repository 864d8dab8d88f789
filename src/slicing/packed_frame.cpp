#include "slicing/packed_frame.hpp"

#include "io/images.hpp"
#include "io/limits.hpp"
#include "io/message.hpp"
#include "slicing/readers.hpp"

#include <QVariant>

namespace skn {
namespace {

QImage unpacked(const QImage& sheet, const PackedFrame& frame) {
    const auto upright = [&](QRect area) {
        return frame.rotated ? turned(sheet.copy(area), Turn::Anticlockwise) : sheet.copy(area);
    };
    if (frame.fullSize.isEmpty())
        return upright(frame.area);
    // Only what shows is cut, so that the cost is bounded by the sprite's size, whatever the atlas claims.
    const QRect area = frame.area;
    const QRect shown = QRect({}, frame.rotated ? area.size().transposed() : area.size()) &
                        QRect(-frame.offset, frame.fullSize);
    if (shown.isEmpty())
        return blankImage(frame.fullSize);
    const QRect stored =
        frame.rotated ? QRect(QPoint(area.width() - 1 - shown.bottom(), shown.x()), shown.size().transposed())
                      : shown;
    // What a copy takes from beyond the edges is see-through.
    return upright(stored.translated(area.topLeft())).copy({-frame.offset - shown.topLeft(), frame.fullSize});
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
    const QSize upright = frame.rotated ? area.size().transposed() : area.size();
    const QSize size = frame.fullSize.isEmpty() ? upright : frame.fullSize;
    source.sprites.push_back({.name = frame.name,
                              .area = area,
                              .load = [sheet, frame] { return unpacked(sheet, frame); },
                              .size = [size] { return size; }});
    return checkSpriteCount(std::ssize(source.sprites), place);
}

} // namespace skn
