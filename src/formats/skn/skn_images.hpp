#pragma once

#include "formats/skn/skn_file.hpp"
#include "io/image_types.hpp"
#include "skin/skin.hpp"

namespace skn {

/// Fills in the skin's tiles and tile size. Returns the strip's type if it could be read.
std::optional<ImageType> readStrip(const SknFile& file, Skin& skin, Diagnostics& diagnostics);

/// Null if there is none, or if it is broken, which is only a warning.
QImage readBackground(const SknFile& file, Diagnostics& diagnostics);

} // namespace skn
