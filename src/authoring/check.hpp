#pragma once

#include "formats/skin_format.hpp"

namespace skn {

/// Every error and warning about a skin's text and art, in the order of their lines.
std::vector<Diagnostic> checkSkin(const QString& pathOrName, const ReadOptions& options);

struct CheckedSkin {
    Skin skin;
    std::vector<Diagnostic> diagnostics;
};

/// The same for a file in memory, with what could be read of it.
CheckedSkin checkSknFile(const SknFile& file);

} // namespace skn
