#include "authoring/joined_walls.hpp"

#include "io/images.hpp"
#include "skin/pixels.hpp"

#include <bit>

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

/// The given wall that has the same two neighbours at a corner: a basic one, or else the most alike.
std::optional<WallMask> wallWithQuarter(WallMask mask, std::size_t quarter, WallSet given) {
    constexpr std::array sidesOfQuarters{0x9, 0x3, 0xC, 0x6};
    std::optional<std::pair<int, int>> best;
    for (const WallMask other : allWallMasks) {
        const bool isBasic = std::ranges::count(BasicWalls::slotsInOrder, wallSlot(other)) > 0;
        const std::pair rank(isBasic ? 0 : 1 + std::popcount(static_cast<unsigned>(mask.bits ^ other.bits)),
                             other.bits);
        if (given[other.bits] && ((mask.bits ^ other.bits) & sidesOfQuarters[quarter]) == 0)
            best = std::min(rank, best.value_or(rank));
    }
    return best ? std::optional(WallMask{best->second}) : std::nullopt;
}

} // namespace

bool holdsEveryQuarter(WallSet given) {
    for (const WallMask mask : allWallMasks)
        for (std::size_t quarter = 0; quarter < 4; ++quarter)
            if (!wallWithQuarter(mask, quarter, given))
                return false;
    return true;
}

bool completeWallsFromQuarters(Skin& skin) {
    WallSet given;
    for (const WallMask mask : allWallMasks)
        given[mask.bits] = skin.indices[wallSlot(mask)].has_value();
    if (!holdsEveryQuarter(given))
        return false;
    const std::array<QRect, 4> quarters = quartersOf(skin.tileSize);
    for (const WallMask mask : allWallMasks) {
        // Walls that were given stay, since quarters can only approach them.
        if (given[mask.bits])
            continue;
        QImage wall = blankImage(skin.tileSize);
        for (std::size_t index = 0; index < quarters.size(); ++index)
            paste(wall, quarters[index].topLeft(),
                  skin.imageOf(wallSlot(*wallWithQuarter(mask, index, given))), quarters[index]);
        skin.assign(wallSlot(mask), wall);
    }
    return true;
}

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
