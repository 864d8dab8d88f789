#pragma once

#include "io/result.hpp"
#include "levels/budget.hpp"
#include "levels/legend.hpp"
#include "levels/level.hpp"
#include "levels/text_layout.hpp"

namespace skn {

/// Reads UTF-8 text in the XSB and SOK conventions. Titles and authors that the text does not give stay
/// empty. A text whose boards are in symbols that neither XSB nor the legend has is refused.
Result<Collection> readTextLevels(std::string_view text, const Legend& legend, const QString& file,
                                  TextLayout& layout, ExpansionBudget& budget, Diagnostics& diagnostics);

} // namespace skn
