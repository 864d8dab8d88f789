#include "skin/basic_walls.hpp"

#include "skin/pixels.hpp"

#include <algorithm>
#include <bit>

namespace skn {

QRect edgeStrip(QSize tile, Side side, int border) {
    const QSize size = isSideways(side) ? QSize(std::min(border, tile.width()), tile.height())
                                        : QSize(tile.width(), std::min(border, tile.height()));
    return {QPoint(side == Side::Right ? tile.width() - size.width() : 0,
                   side == Side::Down ? tile.height() - size.height() : 0),
            size};
}

BasicWalls BasicWalls::of(const Skin& skin) {
    return {skin.imageOf(slotsInOrder[0]), skin.imageOf(slotsInOrder[1]), skin.imageOf(slotsInOrder[2]),
            skin.imageOf(slotsInOrder[3])};
}

QImage BasicWalls::fromQuarters(WallMask mask) const {
    const std::array sources{&alone, &vertical, &horizontal, &cross};
    const std::array<QRect, 4> quarters = quartersOf(alone.size());
    QImage wall = alone;
    for (std::size_t index = 0; index < quarters.size(); ++index) {
        const bool beside = mask.joins(index % 2 == 0 ? Side::Left : Side::Right);
        const bool aboveOrBelow = mask.joins(index < 2 ? Side::Up : Side::Down);
        paste(wall, quarters[index].topLeft(), *sources[(beside ? 2 : 0) + (aboveOrBelow ? 1 : 0)],
              quarters[index]);
    }
    return wall;
}

QImage BasicWalls::fromEdgeStrips(WallMask mask, int border) const {
    const auto copy = [](QImage& wall, const QImage& source, QRect part) {
        paste(wall, part.topLeft(), source, part);
    };
    if (std::has_single_bit(static_cast<unsigned>(mask.bits))) {
        const Side joined = allSides[std::countr_zero(static_cast<unsigned>(mask.bits))];
        QImage wall = isSideways(joined) ? horizontal : vertical;
        copy(wall, alone, edgeStrip(wall.size(), opposite(joined), border));
        return wall;
    }
    QImage wall = cross;
    QRect outerCorner = wall.rect();
    for (const Side side : allSides) {
        if (mask.joins(side))
            continue;
        const QRect strip = edgeStrip(wall.size(), side, border);
        copy(wall, isSideways(side) ? vertical : horizontal, strip);
        outerCorner &= strip;
    }
    if (std::popcount(static_cast<unsigned>(mask.bits)) == 2)
        copy(wall, alone, outerCorner);
    return wall;
}

QImage wallTopFromCap(const QImage& cap) {
    return rolled(cap, {cap.width() - cap.width() / 2, cap.height() - cap.height() / 2});
}

QImage capFromWallTop(const QImage& top) {
    return rolled(top, {top.width() / 2, top.height() / 2});
}

} // namespace skn
