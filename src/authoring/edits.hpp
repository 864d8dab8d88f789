#pragma once

#include "formats/skn/skn_file.hpp"
#include "skin/skin.hpp"
#include "skin/sprite_edits.hpp"

/// The changes that can be made to a .skn. Each touches only the lines that it must, and works on a skin with
/// errors too. After a failed one the file is as it was.
namespace skn {

/// Changes what a file means, and writes the difference back into it.
Status editSkin(SknFile& file, const std::function<Status(Skin&)>& change);

/// The same, and then removes the tiles that the change has left without a use.
Status editSkinTidily(SknFile& file, const std::function<Status(Skin&)>& change);

/// Without a tile, the key is removed and the element falls back.
Status assignTile(SknFile& file, Slot slot, std::optional<int> tile);
/// Gives an element a tile with this image: its own if no other key shares it, else a new one. A
/// tall image stands on its cell, and one of the size of the large sprite that it replaces lies where that
/// did.
Status assignImage(SknFile& file, Slot slot, const QImage& image);
Status setWallTopOffset(SknFile& file, QPoint offset);
Status setColourKey(SknFile& file, int tile, bool keyed);
/// One of the keys of [DESCRIPTION]. An empty value removes it.
void setDescription(SknFile& file, SknKey key, const QString& value);

/// An image that is a strip of this skin's height gives several tiles. Any other is fitted into one.
Status insertTiles(SknFile& file, int before, const QImage& image);
Status replaceTile(SknFile& file, int tile, const QImage& image);
/// The keys that used the tile are removed, and the others follow their tiles.
Status removeTile(SknFile& file, int tile);
Status removeTilesAt(SknFile& file, const std::vector<int>& tiles);
/// Removes the tiles that are neither an element's nor a frame.
Status removeUnusedTiles(SknFile& file);
Status turnTiles(SknFile& file, const std::vector<int>& tiles, Turn turn);
Status moveTile(SknFile& file, int from, int to);

/// `bytes` is an image file, which is kept as it is.
Status setBackgroundImage(SknFile& file, const QByteArray& bytes);
/// Shows a tile outside the walls, or the floor if there is none, in place of a background image.
Status setBackgroundTile(SknFile& file, std::optional<int> tile);

/// Replaces the colour key of one tile, or of all, by alpha.
Status turnKeysIntoAlpha(SknFile& file, std::optional<int> tile = std::nullopt);
/// Scales the tiles, the background and the wall top's offset.
Status resizeTiles(SknFile& file, int side);

/// For use inside editSkin(): what assignImage() does.
void putTile(Skin& skin, Slot slot, const Tile& tile);
/// The tile that shows a repainted picture in place of `old`.
Result<Tile> repaintedTile(Skin& skin, Slot slot, const Tile& old, const QImage& image);
/// An element that shows this tile of the strip, if any does.
std::optional<Slot> slotShowing(const Skin& skin, int tile);

} // namespace skn
