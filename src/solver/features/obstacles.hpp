#pragma once

#include "solver/task.hpp"

namespace skn::solver {

/// Which squares are in the way of which: a box on the one keeps a box on the other from some group of
/// targets.
class Obstacles {
public:
    Obstacles(const Task& task, Work& work);

    /// How many of the boxes a box on this square would block, or be blocked by.
    int conflictsOf(Square square, const SquareSet& boxes) const {
        return conflicts_.empty() ? 0 : boxes.countShared(&conflicts_[square * boxes.wordCount()]);
    }
    /// The narrow passages between rooms.
    const SquareSet& doors() const { return doors_; }

private:
    std::vector<SquareSet::Word> conflicts_; ///< A packed set for each square.
    SquareSet doors_;
};

} // namespace skn::solver
