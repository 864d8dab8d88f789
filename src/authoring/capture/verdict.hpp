#pragma once

#include "authoring/capture/board_grid.hpp"
#include "authoring/capture/pyramid.hpp"
#include "sokoban/board.hpp"

namespace skn::capture {

/// The cells where the picture contradicts the board: they look like another kind of cell, or cannot be told
/// from one. None if it shows the board on this grid.
std::vector<Cell> contradictedCells(const Pyramid& picture, const BoardGrid& grid, const Board& board);

} // namespace skn::capture
