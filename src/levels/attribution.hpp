#pragma once

#include "levels/budget.hpp"
#include "levels/passage.hpp"

namespace skn {

/// Gives each level its title, author, notes and moves, and the collection what the first passage says of it.
/// Passage N lies below level N, so there is one more passage than there are levels, and at least one level.
Status attributePassages(std::span<Passage> passages, Collection& collection, ExpansionBudget& budget,
                         Diagnostics& diagnostics);

} // namespace skn
