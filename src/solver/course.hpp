#pragma once

#include "solver/trips.hpp"

namespace skn::solver {

/// A level as it is searched in one direction.
struct Course {
    Course(const Layout& layout, Way way);

    bool isFinished(const SquareSet& boxes, const SquareSet& reach) const {
        return boxes == targets && (way == Way::Forwards || reach.has(layout.start().man));
    }

    const Layout& layout;
    Way way;
    SquareSet targets;
    /// Backwards there is one for each region in which the last push can leave the man. Forwards, a level
    /// whose boxes start on its goals has one for each first push, since only a push wins. The man is on his
    /// very square.
    std::vector<Position> starts;
    /// The squares from which a box alone on the board could get to a target. Other boxes only take ways
    /// away, so a box anywhere else is lost.
    SquareSet live;
    /// The fewest steps from each live square to a target.
    std::vector<int> distances;
};

/// The stops from which a lone box could get to one of `targets`, going `way` over `open`, with their
/// distances.
std::span<const Stop> stopsLeadingTo(const SquareSet& targets, Way way, const SquareSet& open,
                                     TripFinder& finder);

} // namespace skn::solver
