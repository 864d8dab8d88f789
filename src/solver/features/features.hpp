#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace skn::solver {

/// What a position looks like to a feature search. Less is better in each.
enum Feature : std::uint8_t {
    StepsLeft,   ///< Of the plan. Without a plan, the boxes that are off the targets.
    Stranded,    ///< Boxes that the plan would wall in before their turn.
    Regions,     ///< Of free floor.
    Doors,       ///< Boxes in narrow passages.
    Conflicts,   ///< Pairs of boxes of which one is in the other's way.
    Blockers,    ///< Boxes on the route of the next one to be packed.
    RouteLength, ///< Of that route.
    Distance,    ///< Of each box from its nearest target, added up.
    Assigned,    ///< The same, if each box has a target of its own.
    Immobility,  ///< How few steps the man can make boxes take.
    Unopened,    ///< 1, unless the last move has let him get to a step that he could not before.
    // These are too dear to measure for every move, so a move has the values of the position before it.
    Tangled, ///< Boxes that cannot get to a target, even after all that can have gone.
    Loose,   ///< Boxes that are not frozen.
    /// The square root of Conflicts, for cells. With the number itself, few positions would share one.
    RoughConflicts,
    FeatureCount
};

using Features = std::array<int, FeatureCount>;
using FeatureList = std::vector<Feature>;
/// One bit for each.
using FeatureSet = std::uint32_t;

constexpr FeatureSet bitOf(Feature feature) {
    return FeatureSet{1} << feature;
}

} // namespace skn::solver
