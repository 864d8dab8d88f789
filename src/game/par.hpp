#pragma once

#include "levels/level.hpp"

namespace skn {

/// The fewest pushes, if the level has a note "Par: N".
std::optional<int> parOf(const Level& level);

} // namespace skn
