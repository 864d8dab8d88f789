#include "sokoban/deadlocks.hpp"

namespace skn {

// Pulls a box away from the goals, which needs floor for it and for the man beyond it.
Grid<bool> liveCellsOf(const Board& level) {
    return floodFill(level.width(), level.height(), level.goals(), [&](Cell cell, Direction pull) {
        return level.isFloor(cell) && level.isFloor(cell + pull);
    });
}

DeadlockFinder::DeadlockFinder(const Board& level) : alive_(liveCellsOf(level)) {}

// Starts with every box frozen and thaws those that could move. The rest block each other for good.
Grid<bool> DeadlockFinder::frozenBoxes(const Board& position) const {
    std::vector<Cell> pending = position.boxes();
    Grid<bool> frozen(position.width(), position.height());
    for (const Cell box : pending)
        frozen[box] = true;
    const auto isOpen = [&](Cell cell) { return position.isFloor(cell) && !frozen[cell]; };
    const auto canSlide = [&](Cell box, Direction axis) {
        return isOpen(box + axis) && isOpen(box - axis) && (alive_[box + axis] || alive_[box - axis]);
    };
    while (!pending.empty()) {
        const Cell box = pending.back();
        pending.pop_back();
        if (!frozen.valueAt(box) || !(canSlide(box, Direction::Up) || canSlide(box, Direction::Right)))
            continue;
        frozen[box] = false;
        for (const Direction direction : allDirections)
            pending.push_back(box + direction);
    }
    return frozen;
}

std::vector<Cell> DeadlockFinder::stuckBoxes(const Board& position) const {
    const Grid<bool> frozen = frozenBoxes(position);
    std::vector<Cell> stuck = position.boxes();
    std::erase_if(stuck, [&](Cell box) { return position.isGoal(box) || (alive_[box] && !frozen[box]); });
    return stuck;
}

} // namespace skn
