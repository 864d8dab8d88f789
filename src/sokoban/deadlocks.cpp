#include "sokoban/deadlocks.hpp"

#include "sokoban/freezing.hpp"

#include <functional>

namespace skn {

// Pulls a box away from the goals, which needs floor for it and for the man beyond it.
Grid<bool> liveCellsOf(const Board& level) {
    return floodFill(level.width(), level.height(), level.goals(), [&](Cell cell, Direction pull) {
        return level.isFloor(cell) && level.isFloor(cell + pull);
    });
}

struct StuckBoxFinder::Tables {
    Tables(const Grid<bool>& floor, const Grid<bool>& liveCells)
        : grid(floor), live(grid.squaresOf(liveCells.cellsWhere(std::identity()))),
          freezing(grid, grid.all(), live, false) {}

    SquareGrid grid;
    SquareSet live;
    Freezing freezing;
};

StuckBoxFinder::StuckBoxFinder(const Board& level) {
    Grid<bool> floor(level.width(), level.height());
    for (int y = 0; y < level.height(); ++y)
        for (int x = 0; x < level.width(); ++x)
            floor[{x, y}] = level.isFloor({x, y});
    tables_ = std::make_shared<const Tables>(floor, liveCellsOf(level));
}

std::vector<Cell> StuckBoxFinder::stuckBoxes(const Board& position) const {
    std::vector<Cell> stuck = position.boxes();
    const SquareSet frozen = tables_->freezing.frozenOf(tables_->grid.squaresOf(stuck));
    std::erase_if(stuck, [&](Cell box) {
        const Square square = tables_->grid.squareOf(box);
        return position.isGoal(box) || (tables_->live.has(square) && !frozen.has(square));
    });
    return stuck;
}

} // namespace skn
