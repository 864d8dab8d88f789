#pragma once

#include "solver/course.hpp"
#include "solver/position_table.hpp"
#include "solver/solver.hpp"

namespace skn::solver {

/// How far from a solution a search may stray.
struct Vicinity {
    int boxes;  ///< How many may stand elsewhere than in some position of the solution.
    int radius; ///< How many steps away; 0 for any square that the solution ever puts a box on.
    int slack;  ///< How many moves or pushes it may fall behind the solution.
};

/// Makes the solution the best one all of whose positions lie near those of this one (Gouëzel's vicinity
/// search). A box that may stand any distance away lets its whole run of pushes come earlier or later, so
/// this also finds the best order of independent runs. If time or memory runs out, `solution` keeps what was
/// gained until then, and the exception goes on.
void improveInVicinity(const Course& course, Moves& solution, Metric metric, Vicinity vicinity,
                       Budget& budget);

} // namespace skn::solver
