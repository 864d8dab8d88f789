#include "skin/slot.hpp"

#include "io/lines.hpp"

namespace skn {
namespace {

// clang-format off
constexpr std::array<const char*, slotCount> slotKeys{
    "Floor", "Goal", "Outside", "Pack", "Pack_Goal", "Man", "Man_Goal",
    "Man_Up", "Man_Right", "Man_Down", "Man_Left",
    "Man_Up_Goal", "Man_Right_Goal", "Man_Down_Goal", "Man_Left_Goal",
    "Push_Up", "Push_Right", "Push_Down", "Push_Left",
    "Push_Up_Goal", "Push_Right_Goal", "Push_Down_Goal", "Push_Left_Goal",
    "Wall",
    "Wall_0", "Wall_1", "Wall_2", "Wall_3", "Wall_4", "Wall_5", "Wall_6", "Wall_7",
    "Wall_8", "Wall_9", "Wall_A", "Wall_B", "Wall_C", "Wall_D", "Wall_E", "Wall_F",
    "Wall_Top", "Man_Marker", "Pack_Marker"};
// clang-format on

/// The slot's place in the run of sixteen that starts at `first`.
std::optional<int> placeInRun(Slot slot, Slot first) {
    const int place = static_cast<int>(slot) - static_cast<int>(first);
    return place >= 0 && place < 16 ? std::optional(place) : std::nullopt;
}

std::vector<Slot> standingSlots(bool onGoal) {
    const Slot down = poseSlot(Action::Walk, Side::Down, false);
    if (onGoal)
        return {Slot::ManGoal, Slot::Man, poseSlot(Action::Walk, Side::Down, true), down};
    return {Slot::Man, down};
}

std::vector<Slot> poseSlots(PoseParts pose) {
    std::vector<Slot> chain;
    if (pose.action == Action::Push)
        chain.push_back(poseSlot(Action::Push, pose.facing, pose.onGoal));
    if (pose.onGoal)
        chain.push_back(poseSlot(Action::Walk, pose.facing, true));
    chain.push_back(poseSlot(Action::Walk, pose.facing, false));
    for (const Slot standing : standingSlots(pose.onGoal))
        chain.push_back(standing);
    return chain;
}

} // namespace

std::optional<PoseParts> posePartsOf(Slot slot) {
    const std::optional<int> place = placeInRun(slot, Slot::FirstPose);
    if (!place)
        return std::nullopt;
    return PoseParts{static_cast<Action>(*place / 8), allSides[*place % 4], *place % 8 >= 4};
}

std::optional<WallMask> wallMaskOf(Slot slot) {
    const std::optional<int> place = placeInRun(slot, Slot::FirstWall);
    return place ? std::optional(WallMask{*place}) : std::nullopt;
}

const char* keyOf(Slot slot) {
    return slotKeys[static_cast<std::size_t>(slot)];
}

std::optional<Slot> slotOfKey(std::string_view key) {
    for (const Slot slot : allSlots)
        if (sameName(key, keyOf(slot)))
            return slot;
    return std::nullopt;
}

std::optional<Slot> slotOfLooseName(const QString& name) {
    QString key = name.trimmed().toLower().replace(' ', '_').replace('-', '_');
    for (const auto& [word, ours] : {std::pair("box", "pack"),
                                     {"crate", "pack"},
                                     {"player", "man"},
                                     {"target", "goal"},
                                     {"ground", "floor"},
                                     {"_on_", "_"}})
        key.replace(word, ours);
    return slotOfKey(key.toStdString());
}

std::optional<Slot> pieceShownBy(Slot slot) {
    if (slot == Slot::Pack || slot == Slot::PackGoal || slot == Slot::PackMarker)
        return Slot::Pack;
    if (slot == Slot::Man || slot == Slot::ManGoal || slot == Slot::ManMarker || posePartsOf(slot))
        return Slot::Man;
    return std::nullopt;
}

bool showsGoalUnderPiece(Slot slot) {
    const std::optional<PoseParts> pose = posePartsOf(slot);
    return slot == Slot::PackGoal || slot == Slot::ManGoal || (pose && pose->onGoal);
}

std::vector<Slot> fallbacksOf(Slot slot) {
    if (const std::optional<PoseParts> pose = posePartsOf(slot))
        return poseSlots(*pose);
    if (slot == Slot::Man || slot == Slot::ManGoal)
        return standingSlots(slot == Slot::ManGoal);
    if (slot == Slot::Wall || wallMaskOf(slot))
        return {slot, Slot::Wall, wallSlot({0})};
    if (slot == Slot::PackGoal)
        return {slot, Slot::Pack};
    if (slot == Slot::Outside)
        return {slot, Slot::Floor};
    return {slot};
}

} // namespace skn
