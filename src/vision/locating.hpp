#pragma once

#include "io/result.hpp"
#include "sokoban/board.hpp"
#include "vision/board_grid.hpp"
#include "vision/pyramid.hpp"

#include <stop_token>

namespace skn::vision {

/// Where a known board lies in a picture. One that does not show it is an error at `place`.
Result<BoardGrid> gridOfBoard(const Pyramid& picture, const Board& board, const Place& place,
                              const std::stop_token& stop);

} // namespace skn::vision
