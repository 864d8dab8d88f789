#include "solver/lanes/feature_lane.hpp"

namespace skn::solver {
namespace {

/// Most plans are whole by then. A hard one goes on with a part of the time, while the search makes do with
/// what there is of it.
constexpr Work firstPlanning = 5 * millisecond;

} // namespace

FeatureLane::FeatureLane(const Task& task, const Task& other, std::optional<PlanStyle> plan,
                         const SearchStyle& style, Memory& memory, Workshop& shop)
    : task_(task), style_(style), memory_(memory) {
    if (plan)
        planner_.emplace(task, other, *plan, memory, shop);
    else
        searchBy(Plan::inAnyOrder(task), shop);
}

void FeatureLane::searchBy(Plan plan, Workshop& shop) {
    search_.emplace(task_, style_, std::move(plan), memory_, shop);
    revise();
}

void FeatureLane::stepPlanner(Workshop& shop) {
    const Work before = shop.work;
    const bool goesOn = planner_->step(shop);
    planning_ += shop.work - before;
    // Starting again is worth it for a plan that leaves a quarter fewer boxes out.
    const bool isDue =
        !goesOn || (planning_ > firstPlanning && planner_->boxesLeft() < boxesUnplanned_ * 3 / 4);
    if (isDue && planner_->boxesLeft() < boxesUnplanned_) {
        boxesUnplanned_ = planner_->boxesLeft();
        searchBy(planner_->plan(shop), shop);
    }
    if (!goesOn)
        planner_.reset();
}

Lane::State FeatureLane::step(Workshop& shop) {
    if (planner_ && (!search_ || planning_ <= firstPlanning + searching_ / 2)) {
        stepPlanner(shop);
        return State::Running;
    }
    const Work before = shop.work;
    const FeatureSearch::State state = search_->step(shop);
    searching_ += shop.work - before;
    if (state == FeatureSearch::State::RunDry)
        return hasForgotten_ ? State::GaveUp : State::Exhausted;
    return state == FeatureSearch::State::Finished ? State::Solved : State::Running;
}

void FeatureLane::forget() {
    if (!search_)
        return;
    planner_.reset();
    search_->forget();
    hasForgotten_ = true;
    revise();
}

} // namespace skn::solver
