#pragma once

#include "io/diagnostic.hpp"
#include "levels/level.hpp"

namespace skn {

/// Finds unplayable levels, levels that start solved, duplicates, and solutions that do not solve.
void checkLevels(const Collection& collection, Diagnostics& diagnostics);

} // namespace skn
