#pragma once

#include "solver/course.hpp"

namespace skn::solver {

/// An order in which the targets can be filled, with the squares to park on. It guides a search, and rules
/// nothing out.
struct Plan {
    struct Stage {
        SquareSet placed; ///< The boxes that stand when the stage begins.
        SquareSet zone;   ///< Where the man then is.
        /// The squares that get a new box each, in any order. Empty where a placed box moves on instead.
        SquareSet batch;
        int stepsLeft = 0;
        int firstJob = 0;
    };

    /// The last has all the targets placed.
    std::vector<Stage> stages;
    /// For each new box, in order: the squares from which it can still be brought in by then.
    std::vector<SquareSet> jobs;

    /// One batch of all the targets.
    static Plan inAnyOrder(const Course& course);
    /// Numbers the steps and ends the plan, after the stages are in order.
    void finish(const Course& course);
};

} // namespace skn::solver
