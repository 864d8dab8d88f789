#pragma once

#include "vision/board_grid.hpp"

#include <QRect>
#include <cmath>

namespace skn::vision {

/// The cells of a grid that lie mostly within an area.
struct Lattice {
    BoardGrid grid;
    QSize cells;

    /// Any cell of `grid` may be at its origin.
    static Lattice over(QRect area, const BoardGrid& grid) {
        // Some programs leave out the outer half of the outer walls.
        constexpr double mostMissing = 0.6;
        const auto firstLine = [](double line, double pitch) {
            return line - std::floor(line / pitch + mostMissing) * pitch;
        };
        const QPointF line = grid.origin - area.topLeft();
        const QPointF origin(firstLine(line.x(), grid.cell.width()), firstLine(line.y(), grid.cell.height()));
        return {{origin + area.topLeft(), grid.cell},
                {static_cast<int>((area.width() - origin.x()) / grid.cell.width() + mostMissing),
                 static_cast<int>((area.height() - origin.y()) / grid.cell.height() + mostMissing)}};
    }
};

} // namespace skn::vision
