#pragma once

#include "slicing/art_source.hpp"

namespace skn {

/// The grid of square cells that a Format_ARGB32 sheet clearly shows; nothing if in doubt.
std::optional<SheetGrid> guessGrid(const QImage& sheet);
/// Whether the cells leave no more of the sheet over than a margin and a spacing.
bool fitsSheet(const SheetGrid& grid, QSize sheet);

} // namespace skn
