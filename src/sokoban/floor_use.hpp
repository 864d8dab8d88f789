#pragma once

#include "sokoban/moves.hpp"

namespace skn {

/// The floor from which even a box that is alone on the board could never reach a goal.
Grid<bool> deadFloorOf(const Board& board);

/// The floor on which neither the man nor a box ever stands during these moves.
Grid<bool> unusedFloorOf(Board board, std::span<const Move> moves);

} // namespace skn
