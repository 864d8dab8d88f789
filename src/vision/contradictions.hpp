#pragma once

#include "sokoban/board.hpp"
#include "vision/board_grid.hpp"
#include "vision/pyramid.hpp"

namespace skn::vision {

/// The cells where the picture contradicts the board: they look like another kind of cell, or cannot be told
/// from one. None if it shows the board on this grid.
std::vector<Cell> contradictedCells(const Pyramid& picture, const BoardGrid& grid, const Board& board);

} // namespace skn::vision
