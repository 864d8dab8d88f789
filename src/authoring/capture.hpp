#pragma once

#include "io/result.hpp"
#include "skin/skin.hpp"
#include "sokoban/board.hpp"

#include <stop_token>

namespace skn {

/// Makes a skin from a Format_ARGB32 screenshot of the board at its start. Each tile that had to be composed
/// gets a warning at `place`. A picture that does not show the board is an error.
Result<Skin> captureSkin(const QImage& screenshot, const Board& board, const Place& place,
                         Diagnostics& diagnostics, const std::stop_token& stop = {});

} // namespace skn
