#pragma once

#include "solver/deadlocks/patterns.hpp"
#include "solver/deadlocks/recurrences.hpp"
#include "solver/position_table.hpp"
#include "solver/task.hpp"

namespace skn::solver {

/// Searches a corral, a region that the man cannot enter, with only the boxes around it.
///
/// Why it is sound: take any solution, leave out the other boxes, and take away each box of the corral when
/// it leaves the corral's squares. What remains is a legal line of this small search, and ends with every
/// remaining box on a target. On the way it opens the corral or fills the targets in it. So if the small
/// search runs dry without such an end, there is no solution.
class CorralTest {
public:
    CorralTest(const Task& task, Patterns& patterns, Memory& memory, std::size_t mostBytes, Work& work);

    /// Looks at the corrals that touch `near`. A finding is added to the patterns.
    bool isClosed(const Position& position, const SquareSet& reach, const SquareSet& near);

private:
    struct Effort {
        int mostPositions;
        /// Opening the corral is not enough; its boxes must get out too.
        bool goesOnInside;
    };

    bool tryCorral(const Position& fence, const SquareSet& inside);
    bool isLost(const Position& fence, const SquareSet& inside, Effort effort);
    void learn(Position fence, const SquareSet& inside, Effort effort);

    const Task& task_;
    Patterns& patterns_;
    Work& work_;
    int mostPositions_;
    Recurrences recurrences_;
    PositionTable met_;
    Vector<std::pair<int, PositionTable::Id>> open_;
};

/// The boxes of a corral that must be opened, and whose boxes the man can push only inwards and in every such
/// way; otherwise all boxes. Any solution must make one of those pushes before it changes anything else
/// there, and it loses nothing by making it first. So these are the only boxes to try.
SquareSet boxesToTry(const Task& task, const SquareSet& boxes, const SquareSet& reach, Work& work);

} // namespace skn::solver
