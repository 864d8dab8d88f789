#pragma once

#include "solver/course.hpp"

namespace skn::solver {

/// The boxes that can never move again. It starts with all of them, and thaws each that could take a step to
/// a live square if every thawed box were gone. Whichever of the rest moved first would need another of them
/// to have moved before, so none ever does.
SquareSet frozenBoxes(const Course& course, const SquareSet& boxes);

/// Whether the box that has just come to `box` is frozen together with one that is off its target.
bool freezesOffTarget(const Course& course, const SquareSet& boxes, Square box);

} // namespace skn::solver
