#pragma once

#include "formats/skin_format.hpp"

namespace skn {

/// Warns of each feature that the skin has and the format lacks.
void warnOfLosses(const Skin& skin, const SkinFormat& format, const QString& path, Diagnostics& diagnostics);

} // namespace skn
