#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace skn {

/// A display element that a skin maps to a tile.
enum class Slot : std::uint8_t {
    Floor,
    Goal,
    Outside,
    Pack,
    PackGoal,
    Man,
    ManGoal,
    FirstPose, ///< Sixteen of them: see poseSlot().
    Wall = FirstPose + 16,
    FirstWall, ///< Sixteen of them: see wallSlot().
    WallTop = FirstWall + 16,
    ManMarker,
    PackMarker,
};

inline constexpr std::size_t slotCount = static_cast<std::size_t>(Slot::PackMarker) + 1;

inline constexpr auto allSlots = [] {
    std::array<Slot, slotCount> all{};
    for (std::size_t index = 0; index < slotCount; ++index)
        all[index] = static_cast<Slot>(index);
    return all;
}();

/// No skin can be drawn unless these, or their fallbacks, are set.
inline constexpr std::array neededSlots{Slot::Floor, Slot::Goal, Slot::Pack, Slot::Man, Slot::Wall};

/// A side of a tile, and the way the man faces.
enum class Side : std::uint8_t { Up, Right, Down, Left };
inline constexpr std::array allSides{Side::Up, Side::Right, Side::Down, Side::Left};

constexpr Side opposite(Side side) {
    return allSides[(static_cast<std::size_t>(side) + 2) % 4];
}

constexpr bool isSideways(Side side) {
    return side == Side::Left || side == Side::Right;
}

/// The sides on which a wall has wall neighbours.
struct WallMask {
    int bits = 0; ///< Up 1, right 2, down 4, left 8.
    constexpr bool joins(Side side) const { return (bits >> static_cast<int>(side) & 1) != 0; }
};

inline constexpr auto allWallMasks = [] {
    std::array<WallMask, 16> all{};
    for (int bits = 0; bits < 16; ++bits)
        all[bits] = {bits};
    return all;
}();

enum class Action : std::uint8_t { Walk, Push };

constexpr Slot poseSlot(Action action, Side facing, bool onGoal) {
    return static_cast<Slot>(static_cast<int>(Slot::FirstPose) + static_cast<int>(action) * 8 +
                             (onGoal ? 4 : 0) + static_cast<int>(facing));
}

constexpr Slot wallSlot(WallMask mask) {
    return static_cast<Slot>(static_cast<int>(Slot::FirstWall) + mask.bits);
}

/// The parts of poseSlot().
struct PoseParts {
    Action action;
    Side facing;
    bool onGoal;
};
std::optional<PoseParts> posePartsOf(Slot slot);
std::optional<WallMask> wallMaskOf(Slot slot);

/// The slot's key in a .skn file, such as "Push_Up_Goal".
const char* keyOf(Slot slot);
/// The slot of a key in any letter case.
std::optional<Slot> slotOfKey(std::string_view key);

/// The slot that a name such as "box on goal" or "Player-Left" means.
std::optional<Slot> slotOfLooseName(const QString& name);

/// The slot itself, then those that stand in for it, best first.
std::vector<Slot> fallbacksOf(Slot slot);

/// Man for his poses and his marker too, and Pack likewise; nothing for the ground and the walls.
std::optional<Slot> pieceShownBy(Slot slot);
bool showsGoalUnderPiece(Slot slot);

/// A value for each slot.
template <class T>
class PerSlot {
public:
    T& operator[](Slot slot) { return values_[static_cast<std::size_t>(slot)]; }
    const T& operator[](Slot slot) const { return values_[static_cast<std::size_t>(slot)]; }
    friend bool operator==(const PerSlot&, const PerSlot&) = default;

private:
    std::array<T, slotCount> values_{};
};

} // namespace skn
