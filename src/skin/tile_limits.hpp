#pragma once

#include "io/result.hpp"

namespace skn {

/// Refuses a tile size or a number of tiles that is past the limits.
Status checkTileLimits(QSize tile, qint64 count, const Place& place);

} // namespace skn
