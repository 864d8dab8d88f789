#pragma once

#include "vision/capture/shown_board.hpp"

namespace skn::vision {

/// Gives the draft its floor and goal, and the box and the man on and off a goal.
void takeGroundAndPieces(const ShownBoard& shown, Draft& draft);

} // namespace skn::vision
