#pragma once

#include "sokoban/board.hpp"

namespace skn {

/// A playable board with all sixteen walls, a 2x2 block of them, and every piece.
Board sampleBoard();

} // namespace skn
