#pragma once

#include "authoring/capture/shown_board.hpp"

namespace skn::capture {

/// Gives the skin what shows beyond the walls, if anything does: a tile, or a background if that is no tile.
void takeOutside(const ShownBoard& shown, Skin& skin);

} // namespace skn::capture
