#pragma once

#include "authoring/capture/board_grid.hpp"
#include "authoring/capture/expectations.hpp"
#include "authoring/capture/pyramid.hpp"

#include <stop_token>

namespace skn::capture {

/// The few places where the picture is most like the board with cells of about one of these sizes, best
/// first. They are right to within a fraction of a cell.
std::vector<BoardGrid> likelyGrids(const Pyramid& picture, const Expectations& expected,
                                   const std::vector<QSizeF>& cellSizes, const std::stop_token& stop);

} // namespace skn::capture
