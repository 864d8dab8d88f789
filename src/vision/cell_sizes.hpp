#pragma once

#include "vision/pyramid.hpp"

namespace skn::vision {

/// The sizes that a board's cells may have, judging by the distances at which the picture's edges repeat.
/// Bricks and pairs of cells repeat too, so these are only candidates.
std::vector<QSizeF> repeatingCellSizes(const Pyramid& picture);

} // namespace skn::vision
