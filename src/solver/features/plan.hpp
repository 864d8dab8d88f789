#pragma once

#include "solver/matching.hpp"
#include "solver/task.hpp"

namespace skn::solver {

/// An order in which the targets can be filled, with the squares to park on. It guides a search, and rules
/// nothing out.
struct Plan {
    struct Stage {
        SquareSet placed; ///< The boxes that stand when the stage begins.
        SquareSet zone;   ///< Where the man then is.
        /// The squares that get a new box each, in any order. Empty where a placed box moves on instead.
        SquareSet batch;
        Jobs jobs; ///< The new boxes of this stage and of all later ones.
        int stepsLeft = 0;
    };

    /// The last has all the targets placed.
    std::vector<Stage> stages;
    /// For each square, the new boxes that could still be brought in from there when their turn comes.
    std::vector<Jobs> jobsAt;

    /// One batch of all the targets.
    static Plan inAnyOrder(const Task& task);
    /// Ends the plan and counts from its end, once the stages are in order and each has its own jobs.
    void finish(const Task& task);
};

} // namespace skn::solver
