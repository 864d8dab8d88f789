#pragma once

#include "slicing/art_source.hpp"

namespace skn {

/// Reads `3,4`, a name, or several such joined by `+`, each with any of `:flip`, `:cw`, `:ccw` and `:half`. A
/// name may be in any letter case, with or without its extension and folders.
Result<std::vector<Pick>> parsePicks(const ArtSource& source, const QString& text);

/// The name without its extension.
QString bareName(const QString& name);
/// The shortest text that picks this sprite and no other.
QString pickTextOf(const ArtSource& source, int sprite);

} // namespace skn
