#include "sokoban/deadlocks.hpp"

#include "sokoban/freezing.hpp"

namespace skn {

// Pulls a box away from the goals, which needs floor for it and for the man beyond it.
Grid<bool> liveCellsOf(const Board& level) {
    return floodFill(level.width(), level.height(), level.goals(), [&](Cell cell, Direction pull) {
        return level.isFloor(cell) && level.isFloor(cell + pull);
    });
}

StuckBoxFinder::StuckBoxFinder(const Board& level)
    : floor_(level.width(), level.height(), [&](Cell cell) { return level.isFloor(cell); }),
      live_(liveCellsOf(level)) {}

std::vector<Cell> StuckBoxFinder::stuckBoxes(const Board& position) const {
    std::vector<Cell> stuck = position.boxes();
    std::vector<Square> boxes;
    boxes.reserve(stuck.size());
    for (const Cell box : stuck)
        boxes.push_back(floor_.squareOf(box));
    BoardSquares frozen(position.width(), position.height(),
                        [&](Cell cell) { return position.hasBox(cell); });
    Freezing<BoardSquares>{floor_, live_, floor_.offsets()}.thaw(boxes, frozen);
    std::erase_if(stuck, [&](Cell box) {
        const Square square = floor_.squareOf(box);
        return position.isGoal(box) || (live_.has(square) && !frozen.has(square));
    });
    return stuck;
}

} // namespace skn
