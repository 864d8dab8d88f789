#pragma once

#include "solver/search/feature_search.hpp"
#include "solver/search/planner.hpp"

namespace skn::solver {

/// One entry of the portfolio.
struct Strategy {
    enum { Features, BothEnds } kind = Features;
    Way way = Way::Forwards;
    /// Without one, the targets are filled in any order.
    std::optional<PlanStyle> plan = PlanStyle();
    SearchStyle search;
    /// Its part of the time, against the others'.
    int share = 2;
};

/// In the order in which they join in. They differ as much as they can, since the time that one level takes
/// varies a thousandfold between them.
std::span<const Strategy> strategies();

} // namespace skn::solver
