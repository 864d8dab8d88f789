#include "solver/features/obstacles.hpp"

namespace skn::solver {
namespace {

/// Targets that touch are one group. Each group costs a search for every square, so a large level has one,
/// and a huge one none.
std::vector<SquareSet> targetGroups(const Task& task) {
    const int squares = task.layout.floor().count();
    const std::size_t mostGroups = squares > 1000 ? 0 : squares > 400 ? 1 : 4;
    std::vector<SquareSet> groups;
    std::size_t count = 0;
    for (SquareSet left = task.targets; mostGroups > 0 && !left.isEmpty(); ++count) {
        const SquareSet group = task.layout.regionOf(left.first(), left);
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
    for (const int along : {0, 1}) {
        const int across = along + 1;
        const SquareSet pairs = layout.floor() & layout.beside(layout.floor(), across);
        const SquareSet middles =
            pairs & layout.beside(pairs, along) & layout.beside(pairs, oppositeSide(along));
        const SquareSet rows =
            middles | layout.beside(middles, along) | layout.beside(middles, oppositeSide(along));
        rooms |= rows | layout.beside(rows, oppositeSide(across));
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

Obstacles::Obstacles(const Task& task, Work& work) : doors_(doorSquares(task.layout)) {
    const Layout& layout = task.layout;
    const std::vector<SquareSet> groups = targetGroups(task);
    if (groups.empty())
        return;
    TripFinder finder(layout, work);
    const auto supplyOf = [&](const SquareSet& group) {
        return finder.squaresOf(finder.stopsLeadingTo(task.way, group));
    };
    finder.survey(layout.floor());
    std::vector<SquareSet> supplies(groups.size());
    std::ranges::transform(groups, supplies.begin(), supplyOf);
    conflicts_.resize(static_cast<std::size_t>(layout.size()) * layout.wordCount());
    const auto note = [&](Square one, Square other) {
        conflicts_[one * layout.wordCount() + other / 64] |= SquareSet::Word{1} << other % 64;
    };
    for (const Square blocker : task.live - task.targets) {
        finder.survey(layout.floor().without(blocker));
        for (std::size_t index = 0; index < groups.size(); ++index) {
            for (const Square blocked :
                 supplies[index].without(blocker) - task.targets - supplyOf(groups[index])) {
                note(blocker, blocked);
                note(blocked, blocker);
            }
        }
    }
}

} // namespace skn::solver
