#pragma once

#include "sokoban/freezing.hpp"
#include "solver/trips.hpp"

namespace skn::solver {

/// A level as it is searched one way: where the boxes start, and the targets that they must get to.
struct Task {
    Task(const Layout& layout, Way way);

    bool isFinished(const SquareSet& boxes, const SquareSet& reach) const {
        return boxes == targets && (manAtEnd == noSquare || reach.has(manAtEnd));
    }
    /// Of each box from its nearest target, added up.
    int distanceOf(const SquareSet& boxes) const {
        int sum = 0;
        for (const Square box : boxes)
            sum += distances[box];
        return sum;
    }
    /// Whether the box that has just come to `box` is frozen together with one that is off its target.
    bool freezesOffTarget(const SquareSet& boxes, Square box) const {
        return !freezing.canStep(box, boxes) && !freezing.frozenOf(boxes).isWithin(targets);
    }
    /// Calls `visit(from, to, side)` for each single step of the `movable` boxes, with the man's side.
    template <class Visit>
    SKN_INLINE void forEachStep(const SquareSet& boxes, const SquareSet& reach, const SquareSet& movable,
                                Visit visit) const {
        for (int side = 0; side < 4; ++side)
            for (const Square box : movableBoxes(layout, way, side, boxes, reach, live) & movable)
                visit(box, layout.next(box, sideMovedTo(way, side)), side);
    }
    SKN_INLINE Position after(const SquareSet& boxes, Square from, Square to, int side) const {
        Position position{boxes, layout.next(to, side)};
        position.boxes.move(from, to);
        return position;
    }

    const Layout& layout;
    Way way;
    SquareSet targets;
    Square manAtEnd;
    /// The fewest steps from each live square to a target.
    std::vector<int> distances;
    /// The squares from which a box alone on the board could get to a target. Other boxes only take ways
    /// away, so a box anywhere else is lost.
    SquareSet live;
    Freezing freezing;
    /// Backwards there is one for each region in which the last push can leave the man. Forwards, a level
    /// whose boxes start on its goals has one for each first push, since only a push wins. The man is on his
    /// very square.
    std::vector<Position> starts;
};

} // namespace skn::solver
