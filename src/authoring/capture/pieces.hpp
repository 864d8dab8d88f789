#pragma once

#include "authoring/capture/shown_board.hpp"

namespace skn::capture {

/// Gives the draft its floor and goal, and the box and the man on and off a goal.
void takeGroundAndPieces(const ShownBoard& shown, Draft& draft);

} // namespace skn::capture
