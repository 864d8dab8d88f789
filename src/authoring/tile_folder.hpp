#pragma once

#include "formats/skin_format.hpp"
#include "slicing/art_source.hpp"

namespace skn {

// A skin as a folder: an image for each element, named by its key, Key_1.png and so on for its frames,
// Background.png, and skin.ini with the rest of its text. buildSkin() reads it.

/// The folder's files. Warns of files already there that would change the skin when it is built again.
FileSet tileFolderFiles(const LoadedSkin& loaded, const QString& folder, Diagnostics& diagnostics);

/// A skin that was built from `source` as a new file, with the comments and unknown keys of its skin.ini.
Result<SknFile> builtSknFile(const Skin& skin, const ArtSource& source, const QString& encoding,
                             const QString& path, Diagnostics& diagnostics);

} // namespace skn
