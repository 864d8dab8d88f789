#pragma once

#include "formats/skin_format.hpp"

namespace skn {

/// Copies a skin, with its images, among the installed ones, and returns the name that it has there.
/// It replaces an installed skin of the same name only if the title and format are the same too.
Result<QString> installSkin(const LoadedSkin& loaded, const ReadOptions& options, bool force,
                            Diagnostics& diagnostics);

} // namespace skn
