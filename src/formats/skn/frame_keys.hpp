#pragma once

#include "formats/skn/key_index.hpp"
#include "skin/skin.hpp"

namespace skn {

// `Man_Right_Frames = 7,8,9` is SknKit's own addition. It is a key and not a section, so that other readers
// skip it.

/// The slot must be one that mayHaveFrames().
SknKey framesKeyOf(Slot slot);
/// A bad list is left out with a warning, since the skin is whole without it, as in other readers.
void readFrames(const KeyIndex& index, Skin& skin, Diagnostics& diagnostics);
/// Writes the lists that differ.
void storeFrames(SknText& text, const Skin& before, const Skin& after);

} // namespace skn
