#include "solver/search/planned_search.hpp"

namespace skn::solver {

PlannedSearch::PlannedSearch(SearchPruner& pruner, const Course& other, const Obstacles& obstacles,
                             const Strategy& strategy, Budget& budget)
    : pruner_(pruner), obstacles_(obstacles), style_(strategy.search), budget_(budget) {
    if (strategy.plan)
        planner_.emplace(pruner.course(), other, *strategy.plan, budget);
    else
        search_.emplace(pruner, obstacles, Plan::inAnyOrder(pruner.course()), style_, budget);
}

Search::State PlannedSearch::step(std::int64_t& work) {
    // Most plans are whole at once. A hard one goes on with a third of the time, while the search makes do
    // with a part.
    constexpr std::int64_t firstPlanning = 100'000;
    const std::int64_t before = work;
    if (planner_ && planning_ <= firstPlanning + searching_ / 2) {
        const bool goesOn = planner_->step(work);
        planning_ += work - before;
        const bool isDue = !goesOn || (planning_ > firstPlanning &&
                                       (!search_ || planner_->boxesLeft() < boxesUnplanned_ * 3 / 4));
        if (isDue && planner_->boxesLeft() < boxesUnplanned_) {
            boxesUnplanned_ = planner_->boxesLeft();
            search_.emplace(pruner_, obstacles_, planner_->plan(), style_, budget_);
        }
        if (!goesOn)
            planner_.reset();
        return State::Running;
    }
    const State state = search_->step(work);
    searching_ += work - before;
    return state == State::Solved ? solvedBy(search_->solution()) : state;
}

} // namespace skn::solver
