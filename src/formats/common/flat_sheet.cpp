#include "formats/common/flat_sheet.hpp"

#include "io/images.hpp"
#include "io/translation.hpp"
#include "skin/pixels.hpp"

#include <QBuffer>

#include <algorithm>

namespace skn {
namespace {

QImage paintedOnWhite(const QImage& image) {
    QImage paper = blankImage(image.size());
    paper.fill(Qt::white);
    return blended(paper, image);
}

} // namespace

Skin withSolidTiles(const Skin& skin, const Place& place, Diagnostics& diagnostics) {
    const QImage outside = paintedOnWhite(skin.imageOf(Slot::Outside));
    const QImage floor = blended(outside, skin.imageOf(Slot::Floor));
    const QImage goal = blended(floor, skin.imageOf(Slot::Goal));
    bool losesAlpha = false;
    const auto onGround = [&](Slot slot, const QImage& image) {
        losesAlpha = losesAlpha || !isOpaque(image);
        return blended(showsGoalUnderPiece(slot) ? goal : floor, image);
    };
    Skin solid = skin;
    for (const Slot slot : allSlots)
        if (slot != Slot::WallTop && skin.resolve(slot))
            solid.assign(slot, onGround(slot, skin.imageOf(slot)));
    solid.assign(Slot::Outside, outside);
    solid.assign(Slot::Floor, floor);
    for (auto& [slot, frames] : solid.frames)
        for (int& frame : frames)
            frame = solid.intern(onGround(slot, skin.tiles[frame].visible()));
    if (!skin.indices[Slot::WallTop]) {
        solid.assign(Slot::WallTop, blankImage(skin.tileSize));
        solid.wallTopOffset = skin.halfTile();
    }
    if (losesAlpha)
        diagnostics.warn(
            Code::LostInConversion, place,
            i18n("a BMP sheet cannot hold see-through pixels, so the walls and the pieces are painted "
                 "on their floor; a PNG keeps them"));
    return solid;
}

QByteArray encodeFlatBmp(const QImage& sheet) {
    QImage flat = paintedOnWhite(sheet).convertToFormat(QImage::Format_RGB32);
    // Or Qt would store the screen's resolution.
    constexpr int dotsPerMeter = 3780;
    flat.setDotsPerMeterX(dotsPerMeter);
    flat.setDotsPerMeterY(dotsPerMeter);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    flat.save(&buffer, "bmp");
    return buffer.data();
}

} // namespace skn
