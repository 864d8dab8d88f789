#pragma once

#include "solver/course.hpp"
#include "solver/deadlocks/patterns.hpp"
#include "solver/deadlocks/recurrences.hpp"

namespace skn::solver {

/// Takes away each box that can get to a target, for as long as any can, and searches what is left, the
/// tangle, for a way to free those too.
///
/// Why it is sound: leaving boxes out never makes a legal move illegal. So any solution is also a line of
/// this search, in which every box is gone once it has reached a target.
class TangleTest {
public:
    TangleTest(const Course& course, Patterns& patterns, Budget& budget);

    SquareSet tangleOf(Position position);
    /// For a position that is a tangle. A finding is added to the patterns.
    bool isLost(const Position& tangle);
    std::int64_t work() const { return work_; }

private:
    bool cannotBeFreed(const Position& tangle, int mostPositions);

    const Course& course_;
    Patterns& patterns_;
    const Budget& budget_;
    TripFinder finder_;
    Recurrences recurrences_;
    PositionTable met_;
    Vector<std::pair<int, PositionTable::Id>> open_;
    std::int64_t work_ = 0;
};

} // namespace skn::solver
