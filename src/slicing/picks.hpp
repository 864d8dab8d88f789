#pragma once

#include "skin/sprite_edits.hpp"
#include "slicing/art_source.hpp"

namespace skn {

/// A sprite of a source, with what is to be done to it.
struct Pick {
    int sprite = 0;
    std::vector<Turn> turns;
};

/// Reads `3,4`, a name, or several such joined by `+`, each with any of `:flip`, `:cw`, `:ccw` and `:half`. A
/// name may be in any letter case, with or without its extension and folders.
Result<std::vector<Pick>> parsePicks(const ArtSource& source, const QString& text);

/// The name without its extension.
QString bareName(const QString& name);
/// The shortest text that picks this sprite and no other.
QString pickTextOf(const ArtSource& source, int sprite);

} // namespace skn
