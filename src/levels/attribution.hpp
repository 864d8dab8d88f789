#pragma once

#include "levels/budget.hpp"
#include "levels/passage.hpp"
#include "levels/text_layout.hpp"

namespace skn {

/// Ends the heading of a block that stays with the board above it, though it would solve the one below.
inline constexpr QStringView doesNotSolveMark = u" (does not solve)";

/// Whether a block, as replayed on the board above it, goes to the board below if it solves that.
bool mayStandAbove(const SavedMoves& save);

/// Gives each level its title, author, notes and moves, and the collection what the first passage says of it.
/// Passage N lies below level N, so there is one more passage than there are levels, and at least one level.
Status attributePassages(std::span<Passage> passages, Collection& collection, TextLayout& layout,
                         ExpansionBudget& budget, Diagnostics& diagnostics);

} // namespace skn
