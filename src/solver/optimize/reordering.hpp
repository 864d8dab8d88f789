#pragma once

#include "sokoban/moves.hpp"
#include "solver/layout.hpp"

namespace skn::solver {

/// Saves walking with the same pushes in another order. It lets two neighbouring stretches of the solution
/// change places wherever neither is in the other's way and that shortens the walks, as one would improve a
/// travelling salesman's tour. It finds less than a vicinity search, but in a hundredth of the time.
Moves reordered(const Layout& layout, const Moves& solution, Work& work);

/// Gives each trip of a box the way with the fewest moves. With `keepsPushes`, that way has no more pushes.
Moves rerouted(const Layout& layout, const Moves& solution, bool keepsPushes, Work& work);

} // namespace skn::solver
