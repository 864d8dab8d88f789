#pragma once

#include "solver/layout.hpp"

namespace skn::solver {

/// Gives as many jobs as possible a box of their own, by augmenting paths. A job is the set of squares from
/// which a box can do it.
class Matching {
public:
    explicit Matching(const Layout& layout) : jobOfBox_(layout.size()) {}

    /// Returns how many jobs are left without a box. It stops counting past `enough`.
    int match(std::span<const SquareSet> jobs, const SquareSet& boxes, int enough = SquareSet::mostSquares);
    /// After match(): the squares on which one more box would get one more job done.
    SquareSet wantedSquares() const;

    /// After match(): the boxes without a job once every job has been tried.
    SquareSet idleAfterAll() {
        match(jobs_, SquareSet(boxes_));
        return idle_;
    }

private:
    bool augment(int job, SquareSet& untried);

    std::span<const SquareSet> jobs_;
    SquareSet boxes_;
    SquareSet idle_;
    std::vector<int> jobOfBox_;
    std::vector<int> unfilled_;
};

} // namespace skn::solver
