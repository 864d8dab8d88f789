#pragma once

#include "solver/course.hpp"
#include "solver/position_table.hpp"

#include <map>

namespace skn::solver {

/// Notices a position that shows something for the first time in its cell: a square that the man can reach,
/// or a step that a box can take. On a plateau, where no feature improves, those are the ones that lead
/// somewhere.
class Novelty {
public:
    /// With `ofBoxes`, a box on a new square counts too.
    Novelty(const Course& course, bool ofBoxes, Budget& budget)
        : course_(course), ofBoxes_(ofBoxes), seen_(&budget) {}

    bool isNew(std::uint64_t cell, const SquareSet& boxes, const SquareSet& reach);

private:
    const Course& course_;
    bool ofBoxes_;
    std::pmr::map<std::uint64_t, Vector<SquareSet::Word>> seen_;
};

} // namespace skn::solver
