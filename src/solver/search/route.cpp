#include "solver/search/route.hpp"

namespace skn::solver {
namespace {

constexpr int unreached = 1 << 20;

} // namespace

/// For each state, the sides to which the man could walk if the loose boxes were gone. It changes only with
/// the stage.
const std::vector<std::uint8_t>& RouteFinder::turnsWith(const SquareSet& open) {
    const Layout& layout = course_.layout;
    auto& [knownFor, turns] = recentTurns_[open.folded() % recentTurns_.size()];
    if (!turns.empty() && open == knownFor)
        return turns;
    knownFor = open;
    turns.assign(ways_.size(), 0);
    Cuts cuts(layout.size(), layout.offsets());
    for (const Square square : open) {
        cuts.cover(open, square);
        for (int side = 0; side < 4; ++side)
            for (int other = 0; other < 4; ++other)
                if (open.has(square + layout.offset(side)) && open.has(square + layout.offset(other)) &&
                    cuts.pieceAt(square, side) == cuts.pieceAt(square, other))
                    turns[4 * square + side] |= 1 << other;
    }
    return turns;
}

// Dijkstra's search from the wanted squares, with a bucket for each cost. The first loose box that it takes
// up is the carrier.
Route RouteFinder::find(const SquareSet& wanted, const SquareSet& fixed, const SquareSet& loose) {
    constexpr int boxCost = 30;
    const Layout& layout = course_.layout;
    const SquareSet open = layout.floor() - fixed;
    const std::vector<std::uint8_t>& turns = turnsWith(open);
    std::ranges::fill(ways_, Link{unreached});
    for (std::vector<int>& bucket : byCost_)
        bucket.clear();
    const auto offer = [&](int state, Link link) {
        if (link.cost >= ways_[state].cost)
            return;
        ways_[state] = link;
        byCost_.resize(std::max<std::size_t>(byCost_.size(), link.cost + 1));
        byCost_[link.cost].push_back(state);
    };
    for (const Square square : wanted)
        for (int side = 0; side < 4; ++side)
            if (open.has(square + layout.offset(side)))
                offer(4 * square + side, {0});
    for (int cost = 0; cost < std::ssize(byCost_); ++cost) {
        while (!byCost_[cost].empty()) {
            const int state = byCost_[cost].back();
            byCost_[cost].pop_back();
            const Square square = state / 4;
            if (loose.has(square) && cost > 0)
                return routeFrom(state);
            for (unsigned sides = ways_[state].cost == cost ? turns[state] : 0; sides != 0;
                 sides &= sides - 1) {
                const int side = std::countr_zero(sides);
                const Square from = square - stepOf(layout, course_.way, side);
                // Of the squares that the step needs, this one is not on the box's own track.
                const Square aside = (course_.way == Way::Forwards ? from : square) + layout.offset(side);
                if (open.has(from) && open.has(aside))
                    offer(4 * from + side, {cost + 1 + (loose.has(aside) ? boxCost : 0), state});
            }
        }
    }
    return {noSquare, layout.none(), layout.none()};
}

Route RouteFinder::routeFrom(int state) const {
    const Layout& layout = course_.layout;
    Route route{state / 4, layout.none(), layout.none()};
    for (; ways_[state].next >= 0; state = ways_[state].next) {
        const Square to = ways_[state].next / 4;
        route.track.add(to);
        route.squares.add((course_.way == Way::Forwards ? state / 4 : to) + layout.offset(state % 4));
    }
    route.squares |= route.track;
    return route;
}

} // namespace skn::solver
