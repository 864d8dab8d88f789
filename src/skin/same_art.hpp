#pragma once

#include "skin/skin.hpp"

namespace skn {

/// Whether two skins share their very images and use them alike. It looks at no pixel but those of large
/// sprites, so it is quick, and says no to equal copies.
bool sharesArt(const Skin& one, const Skin& other);

} // namespace skn
