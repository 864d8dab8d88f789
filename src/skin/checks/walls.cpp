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

/// How unlike two walls are where they meet; the first is left of or above the second. In an inner corner,
/// the outline of the wall that branches off may lie right on the seam, so that counts as no gap.
double gapBesideOutlines(const WallImages& walls, WallMask first, WallMask second, Axis axis) {
    const bool across = axis == Axis::Across;
    const QImage& branch = walls[across ? 0x5 : 0xA];
    const int length = across ? branch.height() : branch.width();
    QImage before = walls[first.bits];
    const QImage& after = walls[second.bits];
    for (int at = 0; at < length; ++at) {
        const Side towards = across ? Side::Up : Side::Left;
        const Side half = 2 * at < length ? towards : opposite(towards);
        const QPoint start = across ? QPoint(0, at) : QPoint(at, 0);
        const QPoint end = across ? QPoint(branch.width() - 1, at) : QPoint(at, branch.height() - 1);
        if ((first.joins(half) && before.pixel(end) == branch.pixel(end)) ||
            (second.joins(half) && after.pixel(start) == branch.pixel(start)))
            before.setPixel(end, after.pixel(start));
    }
    return joinGap(before, after, axis);
}

struct Join {
    WallMask wall;
    WallMask partner;
    double gap = 0;
    double unexplainedGap = 0;
};

Join joinOf(const WallImages& walls, WallMask wall, WallMask partner, Side side) {
    const Axis axis = isSideways(side) ? Axis::Across : Axis::Down;
    const bool partnerFollows = side == Side::Right || side == Side::Down;
    const WallMask first = partnerFollows ? wall : partner;
    const WallMask second = partnerFollows ? partner : wall;
    return {wall, partner, joinGap(walls[first.bits], walls[second.bits], axis),
            gapBesideOutlines(walls, first, second, axis)};
}

/// For each wall that is open on `side`, the median one of its joins with the walls that can stand there.
/// One faulty wall is then blamed alone, and not its eight partners as well.
std::vector<Join> typicalJoins(const WallImages& walls, Side side) {
    std::vector<Join> typical;
    for (const WallMask wall : allWallMasks) {
        std::vector<Join> joins;
        for (const WallMask partner : allWallMasks)
            if (wall.joins(side) && partner.joins(opposite(side)))
                joins.push_back(joinOf(walls, wall, partner, side));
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
            if (join.unexplainedGap > 1.5 * best + visibleExcess)
                findings.add(Code::WallJoin, wallSlot(join.wall),
                             badJoinMessage(side, keyOf(wallSlot(join.wall)), keyOf(wallSlot(join.partner))));
    }
}

} // namespace skn
