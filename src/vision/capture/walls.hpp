#pragma once

#include "vision/capture/shown_board.hpp"

namespace skn::vision {

/// Gives the draft one wall if all are alike, else sixteen and the wall top. It needs its floor and outside,
/// to tell where they show through a wall.
void takeWalls(const ShownBoard& shown, Draft& draft);

} // namespace skn::vision
