#pragma once

#include "solver/deadlocks/search_pruner.hpp"
#include "solver/search/push_bound.hpp"
#include "solver/search/search.hpp"
#include "solver/solver.hpp"

namespace skn::solver {

/// A*, a push at a time. Its bound never says too much and it prunes only lost positions, so its first
/// solution is a shortest one.
class ShortestSearch : public Search {
public:
    ShortestSearch(SearchPruner& forwards, Metric metric, Budget& budget);

    State step(std::int64_t& work) override;
    std::int64_t positions() const override { return positions_.size(); }

private:
    struct Entry {
        int estimate;
        int cost;
        PositionTable::Id id;

        /// Of equal estimates, the one that has come farthest is first.
        bool operator<(const Entry& other) const {
            return std::tie(other.estimate, cost, id) < std::tie(estimate, other.cost, other.id);
        }
    };

    void offer(const Position& position, PositionTable::Id parent, int cost,
               const std::function<int()>& bound);
    void measureWalks(const Position& position);

    SearchPruner& pruner_;
    const Course& course_;
    Metric metric_;
    PushBound bound_;
    PositionTable positions_;
    Vector<int> costs_;
    Vector<Entry> open_;
    std::vector<int> walks_;
};

} // namespace skn::solver
