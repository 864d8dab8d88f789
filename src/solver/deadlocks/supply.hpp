#pragma once

#include "solver/course.hpp"
#include "solver/matching.hpp"
#include "solver/position_table.hpp"

namespace skn::solver {

/// Finds positions in which the targets cannot each get a box of their own. Frozen boxes are walls for good,
/// and all others are ignored, which only adds ways.
class SupplyTest {
public:
    SupplyTest(const Course& course, Budget& budget);

    /// The frozen boxes must all be on targets.
    bool isShort(const SquareSet& boxes, const SquareSet& frozen);

    /// After isShort() has said yes: the boxes for which no target is left.
    SquareSet idleBoxes() { return matching_.idleAfterAll(); }

private:
    const Course& course_;
    const Budget& budget_;
    TripFinder finder_;
    Matching matching_;
    /// The sets of frozen boxes met so far, and for each the squares that supply its other targets, packed.
    PositionTable known_;
    Vector<std::size_t> firstWords_;
    Vector<SquareSet::Word> supplies_;
    PositionTable::Id unpacked_ = PositionTable::none;
    Vector<SquareSet> jobs_;
};

} // namespace skn::solver
