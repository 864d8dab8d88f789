#pragma once

#include "vision/scanning.hpp"

namespace skn {

/// Makes a skin from a Format_ARGB32 screenshot of the board at its start. Each tile that had to be composed
/// gets a warning at `place`. A picture that does not show the board is an error.
Result<Skin> captureSkin(const QImage& screenshot, const Board& board, const Place& place,
                         Diagnostics& diagnostics, const std::stop_token& stop = {});
/// The same for a board that has been found in it already.
Result<Skin> captureSkin(const QImage& screenshot, const Scan& scan, const Place& place,
                         Diagnostics& diagnostics);

} // namespace skn
