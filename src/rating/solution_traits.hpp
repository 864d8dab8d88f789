#pragma once

#include "sokoban/moves.hpp"

namespace skn {

/// What a solution asks of the one who plays it.
struct SolutionTraits {
    /// How often a push is of another box than the one before. The first push counts.
    int boxChanges = 0;
    int movedBoxes = 0;
    /// Those of them that start on a goal.
    int movedFromGoals = 0;

    /// How often the man comes back to a box after he has pushed another.
    int returns() const { return boxChanges - movedBoxes; }
};

/// The moves must be legal.
SolutionTraits traitsOf(const Board& board, std::span<const Move> moves);

} // namespace skn
