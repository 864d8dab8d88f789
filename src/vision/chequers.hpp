#pragma once

#include "vision/kinds.hpp"

#include <optional>

namespace skn::vision {

/// If two kinds alternate as on a chessboard: the cells as they would look if the first were the second, also
/// where it shows around a piece.
std::optional<Grid<CellLook>> withoutChequers(const Kinds& kinds);

} // namespace skn::vision
