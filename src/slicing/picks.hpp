#pragma once

#include "slicing/art_source.hpp"

namespace skn {

/// Reads a cell (`3,4`), a block (`3,4-3,5`), a rectangle of pixels (`@48,64,16x28`) or a name. The name of a
/// source and a slash may stand before it, and that name alone is all of a sheet. Several picks are joined by
/// `+`, each with any of `:flip`, `:cw`, `:ccw` and `:half`. A name may be in any letter case, with or
/// without its extension and folders. Blocks and rectangles are added to the source's sprites.
Result<std::vector<Pick>> parsePicks(ArtSource& source, const QString& text);

/// The name without its extension.
QString bareName(const QString& name);
/// The shortest text that picks this sprite and no other.
QString pickTextOf(const ArtSource& source, int sprite);

} // namespace skn
