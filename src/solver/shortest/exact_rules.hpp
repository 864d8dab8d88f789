#pragma once

#include "solver/shortest/best_first.hpp"
#include "solver/verdict.hpp"

namespace skn::solver {

/// The level as it is. The estimate is the cheapest assignment of boxes to goals, and only lost positions are
/// left out, so the cheapest end is a shortest solution.
class ExactRules : public BestFirst::Rules {
public:
    /// Without a table, each box counts the steps to its nearest goal.
    ExactRules(const Task& task, Metric metric, const StepTable* table)
        : task_(task), metric_(metric), table_(table) {}

    std::size_t noteCount() const override { return table_ != nullptr ? 2 * table_->targetCount() : 0; }
    bool enter(BestFirst::Visit& visit, Workshop& shop) const override;
    void expand(BestFirst::Visit& visit, Workshop& shop) const override;

private:
    void addWalks(BestFirst::Visit& visit, Work& work) const;

    const Task& task_;
    Metric metric_;
    const StepTable* table_;
};

} // namespace skn::solver
