#pragma once

#include "vision/pyramid.hpp"
#include "vision/scanning.hpp"

namespace skn::vision {

/// If the picture is in one of these skins, reads each cell by that, and leaves no doubt. Otherwise the scan
/// stays as it is.
void settleByKnownSkins(const Pyramid& picture, std::span<const Skin> skins, Scan& scan);

} // namespace skn::vision
