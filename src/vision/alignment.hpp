#pragma once

#include "vision/board_grid.hpp"
#include "vision/expectations.hpp"
#include "vision/pyramid.hpp"

namespace skn::vision {

/// A grid that is right to a fraction of a cell, made right to the pixel.
BoardGrid aligned(const Pyramid& picture, const Expectations& expected, BoardGrid rough);

} // namespace skn::vision
