#pragma once

#include "formats/registry.hpp"
#include "formats/skin_format.hpp"

namespace skn {

/// Whether a path or name that could mean a skin or levels means a skin.
bool namesSkin(const QString& pathOrName, const QString& encoding);

/// Whether the content alone shows the file to be a skin.
bool isRecognisedSkin(const QByteArray& bytes);

/// Reads as much of a skin as can be read, for tools that show or mend its faults.
Result<LoadedSkin> parseSkinWithFaults(const SkinSource& source, Diagnostics& diagnostics);
/// The same for a path or the name of a bundled or installed skin.
Result<LoadedSkin> loadSkinWithFaults(const QString& pathOrName, const ReadOptions& options,
                                      Diagnostics& diagnostics);

/// A skin that can be drawn, or the first error. `diagnostics` gets the warnings.
Result<LoadedSkin> loadDrawableSkin(const QString& pathOrName, const ReadOptions& options,
                                    Diagnostics& diagnostics);

/// The files that hold the skin in a format, with a warning for each thing that they cannot hold.
Result<FileSet> skinFiles(const Skin& skin, const SkinFormat& format, const QString& path,
                          Diagnostics& diagnostics);

/// The skin as a .skn: its own file, or a new one for `path` with a warning for each loss.
Result<SknFile> asSknFile(const LoadedSkin& loaded, const QString& path, Diagnostics& diagnostics);

} // namespace skn
