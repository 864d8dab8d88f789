#include "game/advice.hpp"

#include <algorithm>

namespace skn {

std::optional<Route> HintLine::routeFrom(const Board& position) const {
    const std::vector<Cell> boxes = position.boxes();
    if (boxes.size() != start.boxes().size())
        return std::nullopt;
    std::optional<Route> route;
    Board board = start;
    // The last match counts, or a line that passes a position twice would be followed in a circle.
    for (const Move move : moves) {
        if (move.push && std::ranges::all_of(boxes, [&](Cell box) { return board.hasBox(box); })) {
            if (std::optional<Route> walk = walkTo(position, *board.man())) {
                route = std::move(walk);
                route->push_back(move.direction);
            }
        }
        board.step(move.direction);
    }
    return route;
}

Hint hintOf(const Board& position, const Route& route) {
    Cell man = *position.man();
    for (const Direction direction : route)
        man = man + direction;
    return {man, route.back()};
}

WayBack lastSolvable(Game game, const SearchLimits& limits) {
    // Walking loses nothing, so only the places just before a push need a verdict.
    std::vector<int> places;
    for (int place = 0; place < game.played(); ++place)
        if (game.history()[place].push)
            places.push_back(place);
    // What follows a lost position is lost too, which allows a search by halves.
    WayBack way;
    std::size_t low = 0;
    for (std::size_t high = places.size(); low < high && !limits.stop.stop_requested();) {
        const std::size_t middle = (low + high) / 2;
        game.seek(places[middle]);
        const Verdict::Result result = solve(game.board(), limits).result;
        if (result == Verdict::Result::Solved) {
            way.place = places[middle];
            low = middle + 1;
        } else {
            way.certain = result == Verdict::Result::Unsolvable;
            high = middle;
        }
    }
    return way;
}

} // namespace skn
