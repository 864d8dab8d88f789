#pragma once

#include "authoring/capture/board_grid.hpp"
#include "authoring/capture/expectations.hpp"
#include "authoring/capture/pyramid.hpp"

namespace skn::capture {

/// A grid that is right to a fraction of a cell, made right to the pixel.
BoardGrid aligned(const Pyramid& picture, const Expectations& expected, BoardGrid rough);

} // namespace skn::capture
