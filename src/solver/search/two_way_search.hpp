#pragma once

#include "solver/deadlocks/search_pruner.hpp"
#include "solver/search/search.hpp"

namespace skn::solver {

/// Searches breadth first from both ends, a push at a time, until the two meet. It knows nothing, but is so
/// cheap that it solves small, dense levels first, and it is what usually proves that there is no solution.
class TwoWaySearch : public Search {
public:
    TwoWaySearch(SearchPruner& forwards, SearchPruner& backwards, Budget& budget);

    State step(std::int64_t& work) override;
    std::int64_t positions() const override { return ends_[0].met.size() + ends_[1].met.size(); }

private:
    struct End {
        SearchPruner& pruner;
        PositionTable met;
        PositionTable::Id next = 0; ///< Positions are expanded in the order of their numbers.

        PositionTable::Id waiting() const { return met.size() - next; }
    };

    State meet(End& end, const Position& position, PositionTable::Id parent);

    std::array<End, 2> ends_;
};

} // namespace skn::solver
