#include "formats/jsoko/jsoko_keys.hpp"

#include "io/message.hpp"
#include "skin/basic_walls.hpp"

#include <algorithm>

namespace skn {
namespace {

QString jsokoWallKey(WallMask mask) {
    QString key = "wall";
    for (const auto& [side, suffix] :
         {std::pair(Side::Up, "_u"), {Side::Down, "_d"}, {Side::Left, "_l"}, {Side::Right, "_r"}})
        if (mask.joins(side))
            key += suffix;
    return key;
}

} // namespace

std::vector<JSokoKey> jsokoTileKeys() {
    constexpr std::array sideWords{"up", "right", "down", "left"};
    std::vector<JSokoKey> all{{Slot::Floor, "ground", true},
                              {Slot::Goal, "store", true},
                              {Slot::Outside, "outside"},
                              {Slot::Pack, "object", true},
                              {Slot::PackGoal, "object_store", true}};
    for (const bool onGoal : {false, true})
        for (const Side side : allSides)
            all.push_back(
                {poseSlot(Action::Walk, side, onGoal),
                 qformat("mover_{}{}", sideWords[static_cast<std::size_t>(side)], onGoal ? "_store" : ""),
                 true});
    for (const WallMask mask : allWallMasks)
        all.push_back({wallSlot(mask), jsokoWallKey(mask),
                       std::ranges::count(BasicWalls::slotsInOrder, wallSlot(mask)) > 0});
    return all;
}

QString jsokoFrameKey(Slot slot, int frame) {
    const bool isMan = slot == Slot::Man || slot == Slot::ManGoal;
    const bool onGoal = slot == Slot::ManGoal || slot == Slot::PackGoal;
    return qformat("{}{}_animation{}", isMan ? "mover" : "object", onGoal ? "_store" : "", frame);
}

} // namespace skn
