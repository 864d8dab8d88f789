#pragma once

#include "sokoban/board.hpp"

namespace skn {

using Route = std::vector<Direction>;

/// The cells that the man can walk to without pushing, his own among them.
Grid<bool> walkableCells(const Board& board);

/// A shortest walk of the man to `target`, if there is one.
std::optional<Route> walkTo(const Board& board, Cell target);

} // namespace skn
