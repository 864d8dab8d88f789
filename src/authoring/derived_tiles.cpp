#include "authoring/derived_tiles.hpp"

#include "authoring/edits.hpp"
#include "io/message.hpp"
#include "skin/basic_walls.hpp"
#include "skin/pixels.hpp"

namespace skn {
namespace {

QImage turnedMan(const QImage& man, DirectionMethod method, Side drawnFacing, Side wanted) {
    const int quarterTurns = (static_cast<int>(wanted) - static_cast<int>(drawnFacing) + 4) % 4;
    if (method == DirectionMethod::Rotate)
        return rotatedTile(man, quarterTurns);
    const bool sideways = isSideways(drawnFacing);
    return quarterTurns == 2 ? man.transformed(QTransform::fromScale(sideways ? -1 : 1, sideways ? 1 : -1))
                             : man;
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
        const BasicWalls basic = BasicWalls::of(skin);
        for (const WallMask mask : allWallMasks)
            if (std::ranges::count(BasicWalls::slotsInOrder, wallSlot(mask)) == 0)
                putImage(skin, wallSlot(mask), basic.fromQuarters(mask));
        return {};
    });
}

Status makeFourDirections(SknFile& file, DirectionMethod method, Side drawnFacing) {
    return editSkin(file, [&](Skin& skin) -> Status {
        const QImage offGoal = skin.imageOf(poseSlot(Action::Walk, drawnFacing, false));
        const QImage onGoal = skin.imageOf(poseSlot(Action::Walk, drawnFacing, true));
        if (offGoal.isNull())
            return fail(Code::MissingKey, {}, i18n("Man has no tile; give it one first"));
        for (const Side side : allSides) {
            putImage(skin, poseSlot(Action::Walk, side, false),
                     turnedMan(offGoal, method, drawnFacing, side));
            if (onGoal != offGoal || skin.indices[poseSlot(Action::Walk, side, true)])
                putImage(skin, poseSlot(Action::Walk, side, true),
                         turnedMan(onGoal, method, drawnFacing, side));
        }
        return {};
    });
}

} // namespace skn
