#include "solver/search/obstacles.hpp"

namespace skn::solver {
namespace {

/// Targets that touch are one group. There are only a few, since each costs a search for every square.
std::vector<SquareSet> targetGroups(const Course& course) {
    const std::size_t mostGroups = course.live.count() > 400 ? 1 : 4;
    std::vector<SquareSet> groups;
    std::size_t count = 0;
    for (SquareSet left = course.targets; !left.isEmpty(); ++count) {
        const SquareSet group = course.layout.regionOf(left.first(), left);
        left -= group;
        if (count < mostGroups)
            groups.push_back(group);
        else
            groups[count % mostGroups] |= group;
    }
    return groups;
}

/// The squares that lie in a block of floor of two by three.
SquareSet roomSquares(const Layout& layout) {
    SquareSet rooms = layout.none();
    for (const int side : {0, 1}) {
        const int along = layout.offset(side);
        const int across = layout.offset(side + 1);
        const SquareSet pairs = layout.floor() & layout.floor().shifted(across);
        const SquareSet middles = pairs & pairs.shifted(along) & pairs.shifted(-along);
        const SquareSet rows = middles | middles.shifted(along) | middles.shifted(-along);
        rooms |= rows | rows.shifted(-across);
    }
    return rooms;
}

SquareSet doorSquares(const Layout& layout) {
    const SquareSet rooms = roomSquares(layout);
    SquareSet doors = layout.none();
    for (SquareSet left = layout.floor() - rooms; !left.isEmpty();) {
        const SquareSet passage = layout.regionOf(left.first(), left);
        left -= passage;
        // A niche touches one stretch of a room, and a passage two.
        if (layout.countRegions(layout.around(passage) & rooms) > 1)
            doors |= passage;
    }
    return doors;
}

} // namespace

Obstacles::Obstacles(const Course& course, Budget& budget)
    : conflicts_(course.layout.size(), course.layout.none(), &budget), doors_(doorSquares(course.layout)) {
    const SquareSet& floor = course.layout.floor();
    TripFinder finder(course.layout);
    for (const SquareSet& group : targetGroups(course)) {
        const SquareSet supply =
            finder.squaresOf(stopsLeadingTo(group, course.way, floor, finder)) - course.targets;
        for (const Square blocker : course.live - course.targets) {
            budget.check();
            const SquareSet blocked =
                supply.without(blocker) -
                finder.squaresOf(stopsLeadingTo(group, course.way, floor.without(blocker), finder));
            conflicts_[blocker] |= blocked;
            for (const Square square : blocked)
                conflicts_[square].add(blocker);
        }
    }
}

} // namespace skn::solver
