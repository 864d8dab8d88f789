#pragma once

#include "formats/skn/key_index.hpp"
#include "skin/skin.hpp"

#include <map>

/// The key Exact. Where another program would draw a tile wrongly, the strip has a stand-in in its place,
/// which looks the same on a board, and the tile itself at its end.
namespace skn {

/// Puts the stand-ins into the strip, by their indices, and writes the key by which readExactTiles() undoes
/// that.
void storeStandIns(SknText& text, std::vector<QImage>& strip, const std::map<int, QImage>& standIns);

bool namesStandIn(const SknText& text, int tile);

/// Puts the tiles back in their places, and takes them from the end of the strip. A pair of which either has
/// been painted over is left as other programs see it.
void readExactTiles(const KeyIndex& index, Skin& skin, Diagnostics& diagnostics);

} // namespace skn
