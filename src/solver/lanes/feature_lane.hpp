#pragma once

#include "solver/features/feature_search.hpp"
#include "solver/features/planner.hpp"
#include "solver/lanes/lane.hpp"

namespace skn::solver {

/// Makes a plan, and then runs a feature search by it.
class FeatureLane : public Lane {
public:
    /// `other` is the task's reverse. Without a style of plan, the targets are filled in any order.
    FeatureLane(const Task& task, const Task& other, std::optional<PlanStyle> plan, const SearchStyle& style,
                Memory& memory, Workshop& shop);

    State step(Workshop& shop) override;
    void forget() override;
    const PositionTable* positions() const override { return search_ ? &search_->positions() : nullptr; }
    Path bestPath() const override { return search_ ? search_->positions().pathTo(search_->best()) : Path(); }

private:
    void stepPlanner(Workshop& shop);
    void searchBy(Plan plan, Workshop& shop);

    const Task& task_;
    const SearchStyle& style_;
    Memory& memory_;
    std::optional<Planner> planner_;
    std::optional<FeatureSearch> search_;
    Work planning_ = 0;
    Work searching_ = 0;
    int boxesUnplanned_ = Layout::mostFloor;
    bool hasForgotten_ = false;
};

} // namespace skn::solver
