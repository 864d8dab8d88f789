#include "render/cell_rules.hpp"

namespace skn {

Slot manSlot(Pose pose, bool onGoal) {
    if (!pose.facing)
        return onGoal ? Slot::ManGoal : Slot::Man;
    return poseSlot(pose.pushing ? Action::Push : Action::Walk, sideOf(*pose.facing), onGoal);
}

Slot boxSlot(bool onGoal) {
    return onGoal ? Slot::PackGoal : Slot::Pack;
}

WallMask wallMaskAt(const Board& board, Cell cell) {
    WallMask mask;
    for (const Direction direction : allDirections)
        if (board.isWall(cell + direction))
            mask.bits |= 1 << static_cast<int>(direction);
    return mask;
}

bool startsWallBlock(const Board& board, Cell cell) {
    const Cell right = cell + Direction::Right;
    return board.isWall(cell) && board.isWall(right) && board.isWall(cell + Direction::Down) &&
           board.isWall(right + Direction::Down);
}

std::array<bool, 4> floorUnderWall(const Board& board, Cell cell) {
    const auto atCorner = [&](Direction across, Direction down) {
        return board.isFloor(cell + across) || board.isFloor(cell + down) ||
               board.isFloor(cell + across + down);
    };
    using enum Direction;
    return {atCorner(Left, Up), atCorner(Right, Up), atCorner(Left, Down), atCorner(Right, Down)};
}

std::optional<Slot> pieceAt(const Board& board, Cell cell, Pose pose) {
    if (board.hasBox(cell))
        return boxSlot(board.isGoal(cell));
    if (board.hasMan(cell))
        return manSlot(pose, board.isGoal(cell));
    return std::nullopt;
}

Slot topSlotAt(const Board& board, Cell cell, Pose pose) {
    if (board.isWall(cell))
        return wallSlot(wallMaskAt(board, cell));
    if (!board.isFloor(cell))
        return Slot::Outside;
    return pieceAt(board, cell, pose).value_or(board.isGoal(cell) ? Slot::Goal : Slot::Floor);
}

} // namespace skn
