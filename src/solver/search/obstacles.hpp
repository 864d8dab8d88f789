#pragma once

#include "solver/budget.hpp"
#include "solver/course.hpp"

namespace skn::solver {

/// Which squares are in the way of which: a box on the one keeps a box on the other from some group of
/// targets.
class Obstacles {
public:
    Obstacles(const Course& course, Budget& budget);

    /// How many of the boxes a box on this square would block, or be blocked by.
    int conflictsOf(Square square, const SquareSet& boxes) const {
        return conflicts_[square].countShared(boxes);
    }
    /// Whether a box there closes a narrow passage between rooms.
    bool isDoor(Square square) const { return doors_.has(square); }
    const SquareSet& doors() const { return doors_; }

private:
    Vector<SquareSet> conflicts_;
    SquareSet doors_;
};

} // namespace skn::solver
