#pragma once

#include "skin/slot.hpp"
#include "sokoban/board.hpp"

/// Which element of a skin belongs on a cell of a board.
namespace skn {

/// How the man looks. With no direction he stands.
struct Pose {
    std::optional<Direction> facing;
    bool pushing = false;

    static Pose after(Move move) { return {move.direction, move.push}; }
    friend bool operator==(Pose, Pose) = default;
};

constexpr Side sideOf(Direction direction) {
    return static_cast<Side>(direction);
}

constexpr Direction directionOf(Side side) {
    return static_cast<Direction>(side);
}

Slot manSlot(Pose pose, bool onGoal);
Slot boxSlot(bool onGoal);
WallMask wallMaskAt(const Board& board, Cell cell);
/// Whether the cell is the top left one of a 2x2 block of walls.
bool startsWallBlock(const Board& board, Cell cell);
/// For a wall: which quarters, in the order of quartersOf(), have floor under them.
std::array<bool, 4> floorUnderWall(const Board& board, Cell cell);
/// The box or the man on a cell.
std::optional<Slot> pieceAt(const Board& board, Cell cell, Pose pose);
/// The element that is drawn last on a cell, wall tops aside.
Slot topSlotAt(const Board& board, Cell cell, Pose pose);

} // namespace skn
