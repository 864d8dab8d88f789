#pragma once

#include "sokoban/moves.hpp"
#include "solver/layout.hpp"

namespace skn::solver {

/// The man's steps for a line of positions between each two of which one box moves.
Moves spellOut(const Layout& layout, std::span<const Position> path);

} // namespace skn::solver
