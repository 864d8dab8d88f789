#include "authoring/joined_walls.hpp"

#include "skin/pixels.hpp"

namespace skn {
namespace {

void shadeEdge(QImage& wall, Side side) {
    const int width = std::max(1, std::min(wall.width(), wall.height()) / 12);
    const QRect edge = edgeStrip(wall.size(), side, width);
    // The light comes from the top left.
    const int towards = side == Side::Up || side == Side::Left ? 255 : 0;
    const auto mix = [towards](int channel) { return (3 * channel + 2 * towards) / 5; };
    for (int y = edge.top(); y <= edge.bottom(); ++y)
        for (QRgb& pixel : mutableRow(wall, y).subspan(edge.x(), edge.width()))
            pixel = qRgba(mix(qRed(pixel)), mix(qGreen(pixel)), mix(qBlue(pixel)), qAlpha(pixel));
}

void setWallTop(Skin& skin, const QImage& fill) {
    skin.indices[Slot::Wall].reset();
    skin.indices[Slot::WallTop].reset();
    if (!fill.isNull())
        skin.assign(Slot::WallTop, wallTopFromCap(fill));
    skin.wallTopOffset = skin.halfTile();
}

} // namespace

void joinWalls(Skin& skin, const BasicWalls& basic, const QImage& fill) {
    for (const WallMask mask : allWallMasks)
        skin.assign(wallSlot(mask), basic.fromQuarters(mask));
    setWallTop(skin, fill);
}

void joinWalls(Skin& skin, const QImage& wall) {
    for (const WallMask mask : allWallMasks) {
        QImage edged = wall;
        for (const Side side : allSides)
            if (!mask.joins(side))
                shadeEdge(edged, side);
        skin.assign(wallSlot(mask), edged);
    }
    setWallTop(skin, wall);
}

} // namespace skn
