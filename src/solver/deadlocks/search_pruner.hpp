#pragma once

#include "solver/deadlocks/corrals.hpp"
#include "solver/deadlocks/supply.hpp"
#include "solver/deadlocks/tangles.hpp"

namespace skn::solver {

/// All the tests for lost positions in one direction, cheapest first. It misses some, and never accuses a
/// position that can be solved. It learns as it goes, so the searches of one thread share it.
class SearchPruner {
public:
    SearchPruner(const Course& course, Budget& budget)
        : course_(course), patterns_(course.layout, budget), supply_(course, budget),
          corrals_(course, patterns_, budget), tangles_(course, patterns_, budget) {}

    const Course& course() const { return course_; }
    /// Only what needs no search, for a position that a box has just reached `moved` in.
    bool isPlainlyLost(const Position& position, Square moved) const;
    /// By what has been learnt since the position was first tested.
    bool isKnownLost(const Position& position) const { return patterns_.matchAny(position); }
    /// With no `moved`, every corral is searched, and otherwise only those near it.
    bool isLost(const Position& position, const SquareSet& reach, Square moved = noSquare);
    /// The boxes that show a position to be lost, as few as the test can name; none if it is not found to be.
    SquareSet culpritsOf(const Position& position);
    TangleTest& tangles() { return tangles_; }
    std::int64_t work() const { return 2 * corrals_.work() + tangles_.work(); }

private:
    const Course& course_;
    Patterns patterns_;
    SupplyTest supply_;
    CorralTest corrals_;
    TangleTest tangles_;
};

} // namespace skn::solver
