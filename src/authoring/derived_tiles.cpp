#include "authoring/derived_tiles.hpp"

#include "authoring/edits.hpp"
#include "authoring/joined_walls.hpp"
#include "authoring/standing.hpp"
#include "io/message.hpp"
#include "skin/basic_walls.hpp"

namespace skn {
namespace {

Result<Tile> turnedMan(const Tile& man, DirectionMethod method, Side drawnFacing, Side wanted) {
    const int quarterTurns = (static_cast<int>(wanted) - static_cast<int>(drawnFacing) + 4) % 4;
    const auto turn = [](Turn how) {
        return [how](const Tile& tile) { return turnedTile(tile, Slot::Man, how); };
    };
    constexpr std::array turns{Turn::Clockwise, Turn::Half, Turn::Anticlockwise};
    if (method == DirectionMethod::Rotate && quarterTurns > 0)
        return turn(turns[quarterTurns - 1])(man);
    if (quarterTurns != 2)
        return man;
    const Result<Tile> flipped = turn(Turn::Flip)(man);
    return isSideways(drawnFacing) ? flipped : flipped.and_then(turn(Turn::Half));
}

} // namespace

Status makeSixteenWalls(SknFile& file) {
    return editSkin(file, [](Skin& skin) -> Status {
        for (const Slot slot : BasicWalls::slotsInOrder)
            if (!skin.indices[slot])
                return fail(Code::MissingKey, {},
                            i18n("{} has no tile; the walls are made from Wall_0 (alone), Wall_5 (vertical), "
                                 "Wall_A (horizontal) and Wall_F (cross)",
                                 keyOf(slot)));
        WallSet basic;
        for (const WallMask mask : allWallMasks)
            basic[mask.bits] = std::ranges::count(BasicWalls::slotsInOrder, wallSlot(mask)) > 0;
        for (const WallMask mask : allWallMasks)
            if (!basic[mask.bits])
                putTile(skin, wallSlot(mask), wallFromQuarters(skin, mask, basic));
        return {};
    });
}

Status makeFourDirections(SknFile& file, DirectionMethod method, Side drawnFacing) {
    return editSkin(file, [&](Skin& skin) -> Status {
        const Tile offGoal = skin.tileOf(poseSlot(Action::Walk, drawnFacing, false));
        const Tile onGoal = skin.tileOf(poseSlot(Action::Walk, drawnFacing, true));
        if (offGoal.image.isNull())
            return fail(Code::MissingKey, {}, i18n("Man has no tile; give it one first"));
        for (const Side side : allSides) {
            SKN_TRY(turnedOff, turnedMan(offGoal, method, drawnFacing, side));
            SKN_TRY(turnedOn, turnedMan(onGoal, method, drawnFacing, side));
            putTile(skin, poseSlot(Action::Walk, side, false), turnedOff);
            if (onGoal != offGoal || skin.indices[poseSlot(Action::Walk, side, true)])
                putTile(skin, poseSlot(Action::Walk, side, true), turnedOn);
        }
        return {};
    });
}

} // namespace skn
