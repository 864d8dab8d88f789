#pragma once

#include "io/diagnostic.hpp"
#include "skin/skin.hpp"

namespace skn {

/// Looks at a skin's art for faults that would show in play. Findings name a key or a tile, but no file.
std::vector<Diagnostic> checkArt(const Skin& skin);

} // namespace skn
