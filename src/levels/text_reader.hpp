#pragma once

#include "io/result.hpp"
#include "levels/budget.hpp"
#include "levels/level.hpp"
#include "levels/text_layout.hpp"

namespace skn {

/// Reads UTF-8 text in the XSB and SOK conventions. Titles and authors that the text does not give stay
/// empty.
Result<Collection> readTextLevels(std::string_view text, const QString& file, TextLayout& layout,
                                  ExpansionBudget& budget, Diagnostics& diagnostics);

} // namespace skn
