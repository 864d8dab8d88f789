#include "skin/checks/measures.hpp"
#include "skin/checks/rules.hpp"
#include "skin/pixels.hpp"

#include <algorithm>

namespace skn {
namespace {

QString badJoinMessage(Side side, const char* wall, const char* partner) {
    switch (side) {
    case Side::Up:
        return i18n("the top edge of {} does not join the bottom edge of {}; paint the two edges alike", wall,
                    partner);
    case Side::Right:
        return i18n("the right edge of {} does not join the left edge of {}; paint the two edges alike", wall,
                    partner);
    case Side::Down:
        return i18n("the bottom edge of {} does not join the top edge of {}; paint the two edges alike", wall,
                    partner);
    default:
        return i18n("the left edge of {} does not join the right edge of {}; paint the two edges alike", wall,
                    partner);
    }
}

using WallImages = std::array<QImage, 16>;

/// Each wall as it is seen, on the floor; nothing if one is missing, or is large and so overlaps the next.
std::optional<WallImages> wallsOnFloor(const Skin& skin) {
    WallImages walls;
    for (const WallMask mask : allWallMasks) {
        if (!skin.resolve(wallSlot(mask)) || skin.tileOf(wallSlot(mask)).isLarge())
            return std::nullopt;
        walls[mask.bits] = blended(skin.imageOf(Slot::Floor), skin.imageOf(wallSlot(mask)));
    }
    return walls;
}

struct Join {
    WallMask wall;
    WallMask partner;
    double gap = 0;
};

/// For each wall that is open on `side`, the median one of its joins with the walls that can stand there.
/// One faulty wall is then blamed alone, and not its eight partners as well.
std::vector<Join> typicalJoins(const WallImages& walls, Side side) {
    const Axis axis = isSideways(side) ? Axis::Across : Axis::Down;
    const bool partnerFollows = side == Side::Right || side == Side::Down;
    std::vector<Join> typical;
    for (const WallMask wall : allWallMasks) {
        std::vector<Join> joins;
        for (const WallMask partner : allWallMasks)
            if (wall.joins(side) && partner.joins(opposite(side)))
                joins.push_back({wall, partner,
                                 joinGap(walls[(partnerFollows ? wall : partner).bits],
                                         walls[(partnerFollows ? partner : wall).bits], axis)});
        std::ranges::stable_sort(joins, {}, &Join::gap);
        if (!joins.empty())
            typical.push_back(joins[joins.size() / 2]);
    }
    return typical;
}

} // namespace

// Bricks and separate blocks differ at every join by design, so a join is judged against the skin's best.
void checkWallJoins(const Skin& skin, Findings& findings) {
    constexpr double visibleExcess = 32;
    const std::optional<WallImages> walls = wallsOnFloor(skin);
    if (!walls)
        return;
    for (const Side side : allSides) {
        const std::vector<Join> joins = typicalJoins(*walls, side);
        const double best = std::ranges::min(joins, {}, &Join::gap).gap;
        for (const Join& join : joins)
            if (join.gap > 1.5 * best + visibleExcess)
                findings.add(Code::WallJoin, wallSlot(join.wall),
                             badJoinMessage(side, keyOf(wallSlot(join.wall)), keyOf(wallSlot(join.partner))));
    }
}

} // namespace skn
