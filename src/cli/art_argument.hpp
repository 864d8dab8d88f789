#pragma once

#include "cli/arguments.hpp"
#include "slicing/art_source.hpp"

namespace skn {

/// The source that the command names first, cut into sprites. A guessed grid is said on standard error.
Result<ArtSource> artArgument(const Arguments& arguments);

} // namespace skn
