#pragma once

#include "formats/skin_format.hpp"

namespace skn {

const SkinFormat& sknFormat();

bool recognisesSkn(const QByteArray& content);
Result<LoadedSkin> readSkn(const SkinSource& source, Diagnostics& diagnostics);
Result<FileSet> writeSkn(const Skin& skin, const QString& path, Diagnostics& diagnostics);

/// What the file means. Every fault is reported, and whatever it leaves readable is returned.
Skin interpretSkn(const SknFile& file, Diagnostics& diagnostics);

/// The skin with the fallbacks spelled out that Sokoban for Windows does not make itself.
Skin withRequiredSlots(const Skin& skin);

/// A new text with the description and the wall top's offset. The name in `path` stands for a missing title.
SknText newSknText(const Skin& skin, const QString& path);

/// A new file with embedded PNG images and all that Sokoban for Windows needs.
Result<SknFile> newSknFile(const Skin& skin, const QString& path, Diagnostics& diagnostics);

/// Writes the tiles as the file's strip, with its `Transparent` digits and the keys of their shapes.
Status storeStrip(SknFile& file, const std::vector<Tile>& tiles);
void storeWallTopOffset(SknText& text, const Skin& skin);
void storeColourKeys(SknFile& file, const std::vector<Tile>& tiles);

} // namespace skn
