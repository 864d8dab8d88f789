#pragma once

#include "sokoban/board.hpp"

namespace skn {

/// The cells from which a box alone on the board could be pushed to a goal.
Grid<bool> liveCellsOf(const Board& level);

/// Finds boxes that can never reach a goal. It misses some lost positions, but never accuses a solvable one.
class DeadlockFinder {
public:
    /// Any position of the level will do: only walls and goals are read.
    explicit DeadlockFinder(const Board& level);

    /// The boxes that stand on a dead square, or are frozen off a goal.
    std::vector<Cell> stuckBoxes(const Board& position) const;

private:
    Grid<bool> frozenBoxes(const Board& position) const;

    Grid<bool> alive_;
};

} // namespace skn
