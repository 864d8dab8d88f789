#pragma once

#include "solver/search/strategies.hpp"

namespace skn::solver {

/// Makes a plan, and then searches by it.
class PlannedSearch : public Search {
public:
    /// `other` is the reverse of the pruner's course.
    PlannedSearch(SearchPruner& pruner, const Course& other, const Obstacles& obstacles,
                  const Strategy& strategy, Budget& budget);

    State step(std::int64_t& work) override;
    std::int64_t positions() const override { return search_ ? search_->positions() : 0; }

private:
    SearchPruner& pruner_;
    const Obstacles& obstacles_;
    SearchStyle style_;
    Budget& budget_;
    std::optional<Planner> planner_;
    std::optional<FeatureSearch> search_;
    std::int64_t planning_ = 0;
    std::int64_t searching_ = 0;
    int boxesUnplanned_ = SquareSet::mostSquares;
};

} // namespace skn::solver
