#pragma once

#include "sokoban/board.hpp"

#include <memory>

namespace skn {

/// The cells from which a box alone on the board could be pushed to a goal.
Grid<bool> liveCellsOf(const Board& level);

/// Finds boxes that can never reach a goal, without a search and so on a board of any size. It misses some
/// lost positions, but never accuses a solvable one.
class StuckBoxFinder {
public:
    /// Any position of the level will do: only walls and goals are read.
    explicit StuckBoxFinder(const Board& level);

    /// The boxes that stand on a dead square, or are frozen off a goal.
    std::vector<Cell> stuckBoxes(const Board& position) const;

private:
    struct Tables;
    std::shared_ptr<const Tables> tables_;
};

} // namespace skn
