#pragma once

#include "sokoban/sketch_edits.hpp"
#include "vision/scanning.hpp"

namespace skn {

/// What a click on a cell makes of a level that was read from a picture. A doubtful cell becomes the next
/// thing that it may be, and any other gets the brush. All cells that look like it in the picture change with
/// it.
Sketch corrected(const Sketch& sketch, const Scan& scan, Cell cell, Brush brush);

} // namespace skn
