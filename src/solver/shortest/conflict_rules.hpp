#pragma once

#include "solver/shortest/best_first.hpp"
#include "solver/shortest/potential.hpp"

namespace skn::solver {

/// An easier level, in which a box vanishes as soon as it could get to a goal without waste. What is left are
/// the boxes in each other's way, and the cheapest end is the least waste that sorts them out. This search
/// never tries the countless orders of the easy pushes, so it gets much further than the exact one.
///
/// Why it is a lower bound: leaving a box out never makes a legal push illegal, and no push has less than no
/// waste. So any solution is also a line of this search, with no more waste.
class ConflictRules : public BestFirst::Rules {
public:
    ConflictRules(const Task& task, const Potential& potential);

    std::size_t noteCount() const override { return 0; }
    bool enter(BestFirst::Visit& visit, Workshop& shop) const override;
    void expand(BestFirst::Visit& visit, Workshop& shop) const override;

private:
    const Task& task_;
    const Potential& potential_;
    Steps thrifty_; ///< The pushes that have no waste.
};

} // namespace skn::solver
