#pragma once

#include "formats/skin_files.hpp"

namespace skn {

/// The files of the skin in a format, at a tile size, with a warning for each thing that they cannot hold.
/// From .skn to .skn, the author's text is kept and the images are embedded.
Result<FileSet> convertSkin(const LoadedSkin& loaded, const SkinFormat& format, QSize tileSize,
                            const QString& path, Diagnostics& diagnostics);

/// One zip to give away: those files, named after the zip, with a preview and the credit as text.
Result<FileSet> zipToShare(const LoadedSkin& loaded, const SkinFormat& format, QSize tileSize,
                           const QString& path, Diagnostics& diagnostics);

} // namespace skn
