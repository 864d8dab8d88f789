#pragma once

#include "vision/capture/shown_board.hpp"

namespace skn::vision {

/// Gives the skin what shows beyond the walls, if anything does: a tile, or a background if that is no tile.
void takeOutside(const ShownBoard& shown, Skin& skin);

} // namespace skn::vision
