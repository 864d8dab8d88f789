#pragma once

#include "solver/deadlocks/patterns.hpp"
#include "solver/deadlocks/recurrences.hpp"
#include "solver/position_table.hpp"
#include "solver/task.hpp"

namespace skn::solver {

/// Takes away each box that can get to a target, for as long as any can, and searches what is left, the
/// tangle, for a way to free those too.
///
/// Why it is sound: leaving boxes out never makes a legal move illegal. So any solution is also a line of
/// this search, in which every box is gone once it has reached a target.
class TangleTest {
public:
    TangleTest(const Task& task, Patterns& patterns, Memory& memory, std::size_t mostBytes, Work& work);

    /// With `only`, a box goes only if it can get to a target by those steps.
    SquareSet tangleOf(Position position, const Steps* only = nullptr);
    /// For a position that is a tangle. A finding is added to the patterns.
    bool isLost(const Position& tangle);

private:
    SquareSet nearlyFreeBoxes(const SquareSet& boxes, const SquareSet& reach, const Steps* only);
    bool cannotBeFreed(const Position& tangle, int mostPositions);

    const Task& task_;
    Patterns& patterns_;
    Work& work_;
    int mostPositions_;
    TripFinder finder_;
    Recurrences recurrences_;
    PositionTable met_;
    Vector<std::pair<int, PositionTable::Id>> open_;
};

} // namespace skn::solver
