#pragma once

#include "formats/skin_format.hpp"
#include "io/output.hpp"
#include "skin/skin.hpp"

/// A skin as a folder: an image for each element, named by its key, Background.png,
/// and skin.ini with the description and the wall top's offset.
namespace skn {

/// The folder's files. Warns of files already there that would change the skin when it is built again.
FileSet tileFolderFiles(const LoadedSkin& loaded, const QString& folder, Diagnostics& diagnostics);

struct TileFolder {
    Skin skin;
    SknText notes; ///< skin.ini; empty if there is none.
};

/// Warns of each file that it cannot place. Missing walls are made from the four basic ones if those are
/// there.
Result<TileFolder> readTileFolder(const QString& folder, const QString& encoding, Diagnostics& diagnostics);

/// Whether readTileFolder() knows what to do with an image of this name.
bool hasPlaceInTileFolder(const QString& name);

/// The skin as a new file, with the comments and unknown keys of its notes.
Result<SknFile> sknFileOf(const TileFolder& folder, const QString& path, Diagnostics& diagnostics);

} // namespace skn
