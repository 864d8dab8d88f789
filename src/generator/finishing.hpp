#pragma once

#include "generator/commission.hpp"
#include "generator/designer.hpp"

namespace skn::generator {

/// The level of a design whose boxes all move: with a tidy solution, and without the floor that this never
/// uses. Walls only take solutions away, so the fewest pushes stay what they were.
MadeLevel finished(const Design& design, const Frame<Squares>& frame, Commission& commission);

} // namespace skn::generator
