#pragma once

#include "solver/deadlocks/corrals.hpp"
#include "solver/deadlocks/supply.hpp"
#include "solver/deadlocks/tangles.hpp"

namespace skn::solver {

/// All the tests for lost positions of one task, cheapest first. It misses some, and never accuses a position
/// that can be solved. Each worker has its own, and they learn from each other through the log.
class Pruner {
public:
    /// Its tables take about `mostBytes` at most.
    Pruner(const Task& task, PatternLog& log, Memory& memory, std::size_t mostBytes, Work& work)
        : task_(task), work_(work), patterns_(task.layout, log, memory, work),
          supply_(task, memory, mostBytes / 2, work), corrals_(task, patterns_, memory, mostBytes / 4, work),
          tangles_(task, patterns_, memory, mostBytes / 4, work) {}

    const Task& task() const { return task_; }
    /// Only what needs no search, for a position that a box has just reached `moved` in.
    bool isPlainlyLost(const Position& position, Square moved) {
        work_ += task_.layout.floodWork() / 2;
        return task_.freezesOffTarget(position.boxes, moved) || patterns_.matchAt(position, moved);
    }
    /// The other tests. With no `moved`, every corral is searched, and otherwise only those near it.
    bool isLost(const Position& position, const SquareSet& reach, Square moved = noSquare);
    /// For a position that some boxes are left out of.
    bool learnsThatLost(const Position& part, const SquareSet& reach, Square moved);
    /// The squares that are live beside the frozen boxes of a position which is not lost.
    SquareSet liveSquaresOf(const SquareSet& boxes);
    /// The boxes that show a position to be lost, as few as the test can name; none if it is not found to be.
    /// It begins no further search once it has done `mostWork`.
    SquareSet culpritsOf(const Position& position, Work mostWork);

    Patterns& patterns() { return patterns_; }
    TangleTest& tangles() { return tangles_; }

private:
    bool closesCorral(const Position& position, const SquareSet& reach, Square moved);

    const Task& task_;
    Work& work_;
    Patterns patterns_;
    SupplyTest supply_;
    CorralTest corrals_;
    TangleTest tangles_;
    SquareSet lastSupplied_; ///< The boxes that the supply test has last passed.
};

} // namespace skn::solver
