#pragma once

#include "solver/features/planner.hpp"
#include "solver/features/search_style.hpp"
#include "solver/lanes/local_lane.hpp"

#include <string_view>

namespace skn::solver {

struct LaneStyle {
    enum Kind { Featured, Local, Breadth, Relay };

    std::string_view name;
    Kind kind = Featured;
    Way way = Way::Forwards;
    /// Its part of the time, against the others'.
    int share = 2;
    /// For a featured lane. Without a plan, the targets are filled in any order.
    std::optional<PlanStyle> plan;
    SearchStyle search;
    LocalStyle local;
};

/// In the order in which they join in. They differ as much as they can, since the time that one level takes
/// varies a thousandfold between them. For many workers there are several of each, with different seeds.
std::vector<LaneStyle> lanesFor(int workers);

/// The few that a relay starts for each of its legs.
std::span<const LaneStyle> relayLanes();

} // namespace skn::solver
