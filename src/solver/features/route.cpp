#include "solver/features/route.hpp"

namespace skn::solver {

const std::vector<std::uint8_t>& RouteFinder::turnsWith(const SquareSet& open, TripFinder& finder,
                                                        Work& work) {
    auto& [knownFor, turns] = recentTurns_[open.hash() % recentTurns_.size()];
    if (!turns.empty() && open == knownFor)
        return turns;
    knownFor = open;
    turns.resize(links_.size());
    finder.survey(open);
    for (const Square square : open) {
        const Cuts& cuts = finder.cutsAt(square);
        for (int side = 0; side < 4; ++side)
            turns[4 * square + side] = cuts.sidesJoinedTo(square, side);
        ++work;
    }
    return turns;
}

// Dijkstra's search from the wanted squares. The first loose box that it takes up is the carrier.
BoxRoute RouteFinder::find(const SquareSet& wanted, const SquareSet& fixed, const SquareSet& loose,
                           TripFinder& finder, Work& work) {
    // Clearing a box away is dearer than any usual detour.
    constexpr int boxCost = 30;
    const Layout& layout = task_.layout;
    const SquareSet open = layout.floor() - fixed;
    const std::vector<std::uint8_t>& turns = turnsWith(open, finder, work);
    ++search_;
    std::array<std::size_t, 2> heads{};
    const auto offer = [&](int state, int cost, int next, int queue) {
        if (links_[state].search == search_ && cost >= links_[state].cost)
            return;
        links_[state] = {search_, cost, next};
        queues_[queue].emplace_back(cost, state);
    };
    queues_[0].clear();
    queues_[1].clear();
    for (const Square square : wanted)
        for (int side = 0; side < 4; ++side)
            if (open.has(layout.next(square, side)))
                offer(4 * square + side, 0, -1, 0);
    while (heads[0] < queues_[0].size() || heads[1] < queues_[1].size()) {
        const bool takesSecond =
            heads[0] == queues_[0].size() ||
            (heads[1] < queues_[1].size() && queues_[1][heads[1]].first < queues_[0][heads[0]].first);
        const auto [cost, state] = takesSecond ? queues_[1][heads[1]++] : queues_[0][heads[0]++];
        const Square square = state / 4;
        if (loose.has(square) && cost > 0)
            return routeFrom(state);
        work += 2;
        for (unsigned sides = links_[state].cost == cost ? turns[state] : 0; sides != 0; sides &= sides - 1) {
            const int side = std::countr_zero(sides);
            const Square from = layout.next(square, sideMovedTo(reversed(task_.way), side));
            // Of the squares that the step needs, this one is not on the box's own track.
            const Square aside = layout.next(task_.way == Way::Forwards ? from : square, side);
            if (open.has(from) && open.has(aside))
                offer(4 * from + side, cost + 1 + (loose.has(aside) ? boxCost : 0), state,
                      loose.has(aside) ? 1 : 0);
        }
    }
    return {noSquare, layout.none(), layout.none()};
}

BoxRoute RouteFinder::routeFrom(int state) const {
    const Layout& layout = task_.layout;
    BoxRoute route{state / 4, layout.none(), layout.none()};
    for (; links_[state].next >= 0; state = links_[state].next) {
        const Square to = links_[state].next / 4;
        route.track.add(to);
        route.squares.add(layout.next(task_.way == Way::Forwards ? state / 4 : to, state % 4));
    }
    route.squares |= route.track;
    return route;
}

} // namespace skn::solver
