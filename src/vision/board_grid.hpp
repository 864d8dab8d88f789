#pragma once

#include "sokoban/geometry.hpp"

#include <QPointF>
#include <QSizeF>

namespace skn::vision {

/// Fewer pixels a side than this show no tile.
inline constexpr double smallestCell = 4;

/// Where a board's cells lie in a picture. After a fractional enlargement that is between its pixels.
struct BoardGrid {
    QPointF origin;
    QSizeF cell;

    QPointF cornerOf(Cell at) const { return origin + QPointF(at.x * cell.width(), at.y * cell.height()); }
};

} // namespace skn::vision
