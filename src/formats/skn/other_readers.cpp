#include "formats/skn/other_readers.hpp"

#include "io/blending.hpp"
#include "skin/pixels.hpp"
#include "skin/spare_colour.hpp"

#include <algorithm>

namespace skn {
namespace {

/// JSoko clears each pixel of a piece that is nearer than this to the floor.
constexpr int likeFloor = 5;

void spellOut(Skin& complete, const Skin& skin, Slot slot) {
    complete.indices[slot] = skin.resolvedIndex(slot);
    if (const std::span<const int> frames = skin.framesOf(slot); !frames.empty())
        complete.frames[slot].assign(frames.begin(), frames.end());
}

Slot walkingSlot(Side side, bool onGoal) {
    return poseSlot(Action::Walk, side, onGoal);
}

Skin withUsedTilesOnly(const Skin& skin) {
    Skin kept = skin;
    kept.tiles.clear();
    for (const Slot slot : allSlots)
        if (skin.indices[slot])
            kept.assign(slot, skin.tileOf(slot));
    for (auto& [slot, frames] : kept.frames)
        for (int& frame : frames)
            frame = kept.intern(skin.tiles[frame].unkeyed());
    return kept;
}

template <class Test>
bool holdsAtAnyPixel(const QImage& image, Test test) {
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (test(QPoint(x, y)))
                return true;
    return false;
}

/// Whether JSoko needs the man's own tiles for a goal. Otherwise it draws those for the floor there, with
/// holes wherever he has the floor's colour.
bool needsTilesOnGoal(const Skin& skin) {
    const QImage floor = skin.imageOf(Slot::Floor);
    const QImage goal = blended(floor, skin.imageOf(Slot::Goal));
    return !floor.isNull() && std::ranges::any_of(allSides, [&](Side side) {
        const QImage man = skin.imageOf(walkingSlot(side, false));
        const auto showsGoal = [&](QPoint at) {
            return qAlpha(man.pixel(at)) > 0 && colourGap(man.pixel(at), floor.pixel(at)) < likeFloor &&
                   colourGap(goal.pixel(at), floor.pixel(at)) >= likeFloor;
        };
        // If he is painted on the floor and has no key for a goal, a new one would change how he is cut out
        // to glide.
        const bool mayGetKey =
            !isOpaque(man) || showsGoalUnderPiece(skin.resolve(walkingSlot(side, true)).value_or(Slot::Man));
        return man != skin.imageOf(walkingSlot(side, true)) || (mayGetKey && holdsAtAnyPixel(man, showsGoal));
    });
}

/// JSoko takes the four directions only together, and otherwise Man or Man_Goal for all.
void spellOutMan(Skin& complete, const Skin& skin, bool needsOwnOnGoal) {
    const auto countOf = [&](bool onGoal) {
        return std::ranges::count_if(
            allSides, [&](Side side) { return skin.indices[walkingSlot(side, onGoal)].has_value(); });
    };
    if (countOf(false) + countOf(true) == 0) {
        if (needsOwnOnGoal)
            spellOut(complete, skin, Slot::ManGoal);
        return;
    }
    for (const Side side : allSides) {
        spellOut(complete, skin, walkingSlot(side, false));
        if (needsOwnOnGoal || skin.indices[Slot::ManGoal] || countOf(true) > 0)
            spellOut(complete, skin, walkingSlot(side, true));
    }
}

/// JSoko lets Wall win over the sixteen.
void spellOutWalls(Skin& complete, const Skin& skin) {
    if (std::ranges::all_of(allWallMasks, [&](WallMask mask) {
            return skin.tileOf(wallSlot(mask)) == skin.tileOf(Slot::Wall);
        }))
        return;
    for (const WallMask mask : allWallMasks)
        spellOut(complete, skin, wallSlot(mask));
    complete.indices[Slot::Wall].reset();
}

/// Only where the floor is solid, as other readers draw it under the goal once more.
QImage goalOnFloor(QImage goal, const QImage& floor) {
    for (int y = 0; y < goal.height(); ++y)
        std::ranges::transform(
            constRow(goal, y), constRow(floor, y), mutableRow(goal, y).begin(),
            [](QRgb top, QRgb ground) { return qAlpha(ground) == 255 ? laidOver(top, ground) : top; });
    return goal;
}

/// JSoko clears the solid pixels that have the colour of the top left one.
bool losesPixelsToCorner(const QImage& piece, const QImage& floor) {
    const QRgb key = piece.pixel(0, 0) | ~RGB_MASK;
    return holdsAtAnyPixel(piece, [&](QPoint at) {
        return piece.pixel(at) == key &&
               (qAlpha(floor.pixel(at)) < 255 || colourGap(key, floor.pixel(at)) >= likeFloor);
    });
}

} // namespace

Skin withRequiredSlots(const Skin& skin) {
    Skin complete = skin;
    spellOut(complete, skin, Slot::PackGoal);
    if (!skin.indices[Slot::Wall])
        for (const WallMask mask : allWallMasks)
            spellOut(complete, skin, wallSlot(mask));
    for (const Side side : allSides) {
        if (!skin.indices[Slot::Man] && !skin.indices[walkingSlot(side, false)]) {
            spellOut(complete, skin, walkingSlot(side, false));
            // Or that one would now come ahead of the tile that was drawn on a goal.
            spellOut(complete, skin, walkingSlot(side, true));
        }
    }
    return complete;
}

Skin preparedForOtherReaders(const Skin& skin) {
    const Skin required = withRequiredSlots(skin);
    const bool needsOwnOnGoal = needsTilesOnGoal(skin);
    Skin complete = required;
    spellOutMan(complete, required, needsOwnOnGoal);
    spellOutWalls(complete, required);
    Skin plain = withUsedTilesOnly(complete);
    // If these two are one tile, JSoko looks at no other pose on a goal.
    if (std::optional<int>& upOnGoal = plain.indices[walkingSlot(Side::Up, true)];
        needsOwnOnGoal && upOnGoal && upOnGoal == plain.indices[walkingSlot(Side::Up, false)]) {
        plain.tiles.push_back(Tile(plain.tiles[*upOnGoal]));
        upOnGoal = static_cast<int>(plain.tiles.size()) - 1;
    }
    return plain;
}

std::map<int, QImage> standInsForJSoko(const Skin& skin, const std::vector<QImage>& strip) {
    const auto plainTileOf = [&](Slot slot) {
        const std::optional<int> index = skin.resolvedIndex(slot);
        return index && !skin.tiles[*index].keyed ? index : std::nullopt;
    };
    const std::optional<int> floor = plainTileOf(Slot::Floor);
    std::map<int, QImage> standIns;
    if (!floor)
        return standIns;
    for (const Slot slot : {Slot::Pack, walkingSlot(Side::Up, false), walkingSlot(Side::Right, false),
                            walkingSlot(Side::Down, false), walkingSlot(Side::Left, false)})
        if (const std::optional<int> piece = plainTileOf(slot);
            piece && losesPixelsToCorner(strip[*piece], strip[*floor]))
            standIns[*piece] = withHarmlessCorner(strip[*piece]);
    if (const std::optional<int> goal = plainTileOf(Slot::Goal))
        if (QImage whole =
                goalOnFloor(standIns.contains(*goal) ? standIns[*goal] : strip[*goal], strip[*floor]);
            whole != strip[*goal])
            standIns[*goal] = std::move(whole);
    return standIns;
}

} // namespace skn
