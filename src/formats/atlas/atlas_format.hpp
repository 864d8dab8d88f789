#pragma once

#include "formats/skin_format.hpp"

namespace skn {

/// TexturePacker's hash form, with every fallback resolved, for other people's games and for our own site.
const SkinFormat& atlasFormat();

} // namespace skn
