#pragma once

#include "formats/skin_format.hpp"
#include "formats/skn/other_readers.hpp"

namespace skn {

const SkinFormat& sknFormat();

bool recognisesSkn(const QByteArray& content);
Result<LoadedSkin> readSkn(const SkinSource& source, Diagnostics& diagnostics);
Result<FileSet> writeSkn(const Skin& skin, const QString& path, Diagnostics& diagnostics);

/// What the file means. Every fault is reported, and whatever it leaves readable is returned.
Skin interpretSkn(const SknFile& file, Diagnostics& diagnostics);

/// A new text with the description and the wall top's offset. The name in `path` stands for a missing title.
SknText newSknText(const Skin& skin, const QString& path);

/// A new file with embedded PNG images and all that Sokoban for Windows and JSoko need.
Result<SknFile> newSknFile(const Skin& skin, const QString& path, Diagnostics& diagnostics);

/// Writes the skin's tiles as the file's strip, with its `Transparent` digits and the keys of their shapes.
/// `before` is what the file has meant until now: a tile that has not been edited gets no new stand-in.
Status storeStrip(SknFile& file, const Skin& skin, const Skin& before);
void storeWallTopOffset(SknText& text, const Skin& skin);
void storeColourKeys(SknFile& file, const std::vector<Tile>& tiles);

} // namespace skn
