#pragma once

#include "levels/budget.hpp"
#include "levels/legend.hpp"
#include "levels/level.hpp"

namespace skn {

/// Reads the levels whose rows are strings in JSON or in source code of any language. The rest of the text
/// counts only for the titles, authors, notes and solutions that it gives under those keys.
Result<Collection> readQuotedLevels(std::string_view text, const Legend& legend, const QString& file,
                                    ExpansionBudget& budget, Diagnostics& diagnostics);

} // namespace skn
