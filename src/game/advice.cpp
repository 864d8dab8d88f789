#include "game/advice.hpp"

#include <QHashFunctions>

#include <algorithm>
#include <unordered_set>

namespace skn {

namespace {

/// Added up over the boxes, it tells positions apart well enough to find those worth comparing.
std::uint64_t boxMarkOf(Cell cell) {
    return qHashBits(&cell, sizeof cell);
}

/// Calls `visit(place, mark)` before each push, with a mark of how the boxes have moved from their start.
template <class Visit>
void forEachPush(Cell man, std::span<const Move> moves, Visit visit) {
    std::uint64_t mark = 0;
    for (int place = 0; const Move move : moves) {
        man = man + move.direction;
        if (move.push) {
            visit(place, mark);
            mark += boxMarkOf(man + move.direction) - boxMarkOf(man);
        }
        ++place;
    }
}

} // namespace

std::optional<std::size_t> HintLine::placeOf(const Board& position) const {
    const std::vector<Cell> boxes = position.boxes();
    if (boxes.size() != start.boxes().size())
        return std::nullopt;
    std::optional<std::size_t> found;
    Board board = start;
    // The last match counts, or a line that passes a position twice would be followed in a circle.
    for (std::size_t place = 0; place < moves.size(); ++place) {
        if (moves[place].push && std::ranges::all_of(boxes, [&](Cell box) { return board.hasBox(box); }) &&
            walkTo(position, *board.man()))
            found = place;
        board.step(moves[place].direction);
    }
    return found;
}

std::optional<Route> HintLine::routeFrom(const Board& position) const {
    const std::optional<std::size_t> place = placeOf(position);
    if (!place)
        return std::nullopt;
    Cell man = *start.man();
    for (const Move move : std::span(moves).first(*place))
        man = man + move.direction;
    std::optional<Route> route = walkTo(position, man);
    route->push_back(moves[*place].direction);
    return route;
}

std::optional<HintLine> lineThrough(const Board& position, const Board& start,
                                    std::span<const Moves> solutions) {
    std::optional<HintLine> best;
    int fewest = std::numeric_limits<int>::max();
    for (const Moves& solution : solutions) {
        HintLine line{start, solution};
        const std::optional<std::size_t> place = line.placeOf(position);
        if (const int left = place ? scoreOf(std::span(solution).subspan(*place)).pushes : fewest;
            left < fewest) {
            fewest = left;
            best = std::move(line);
        }
    }
    return best;
}

std::optional<int> lastPlaceOnLines(Game game, std::span<const Moves> solutions) {
    const Cell man = *game.start().man();
    std::unordered_set<std::uint64_t> passed;
    for (const Moves& solution : solutions)
        forEachPush(man, solution, [&](int, std::uint64_t mark) { passed.insert(mark); });
    std::vector<int> places;
    forEachPush(man, game.playedMoves(), [&](int place, std::uint64_t mark) {
        if (passed.contains(mark))
            places.push_back(place);
    });
    for (auto place = places.rbegin(); place != places.rend(); ++place) {
        game.seek(*place);
        if (lineThrough(game.board(), game.start(), solutions))
            return *place;
    }
    return std::nullopt;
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
