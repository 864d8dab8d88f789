#pragma once

#include "formats/skn/key_index.hpp"
#include "skin/skin.hpp"

/// The keys Cell, Trim and Large, which hold what a strip of square tiles cannot. Other readers skip them,
/// and draw the plain skin that the strip also is.
namespace skn {

/// The strip's tiles, which are square.
QSize stripTileOf(QSize cell);

/// Gives the skin of the strip its cells, its trim and its large sprites. The tiles at the end that are only
/// parts of those are taken out.
void readShapes(const KeyIndex& index, Skin& skin, Diagnostics& diagnostics);
QMargins readTrim(const KeyIndex& index, Diagnostics& diagnostics);

/// The tiles as the strip holds them: each made square, and then the parts of the large ones.
std::vector<Tile> stripTilesOf(const std::vector<Tile>& tiles);
/// Writes the keys by which readShapes() undoes that.
void storeShapes(SknText& text, const std::vector<Tile>& tiles);
void storeTrim(SknText& text, QMargins trim);

} // namespace skn
