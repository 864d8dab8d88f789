#pragma once

#include "formats/skin_format.hpp"

namespace skn {

/// Every error and warning about a skin's text and art, in the order of their lines.
std::vector<Diagnostic> checkSkin(const QString& pathOrName, const ReadOptions& options);

/// The faults of reading and those that checkArt() found as one list, in the order of their lines. `file` is
/// null for another format.
std::vector<Diagnostic> withArtFindings(Diagnostics ofReading, std::vector<Diagnostic> ofArt,
                                        const QString& path, const SknFile* file);

} // namespace skn
