#pragma once

#include "formats/skin_format.hpp"

namespace skn {

/// The file beside an installed sheet that holds the grid and encoding which it was installed with. The sheet
/// itself is then kept as it is, and nothing of it is lost.
FileContent storedOptionsFile(const QString& skinPath, const ReadOptions& options);
/// The options, with the stored ones in place of those that are not given.
ReadOptions withStoredOptions(const QString& skinPath, ReadOptions options);

} // namespace skn
