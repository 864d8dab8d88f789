#pragma once

#include "formats/skn/key_index.hpp"
#include "skin/skin.hpp"

/// The values that a .skn shares with the notes of a tile folder.
namespace skn {

Description readDescription(const KeyIndex& index, Diagnostics& diagnostics);
QPoint readWallTopOffset(const KeyIndex& index, QPoint fallback, Diagnostics& diagnostics);

} // namespace skn
