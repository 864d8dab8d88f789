#include "solver/spelling_out.hpp"

#include "solver/trips.hpp"

#include <cassert>

namespace skn::solver {
namespace {

/// The box and the directions of a trip that leads from one position to the other.
std::pair<Square, std::vector<int>> tripBetween(const Layout& layout, const Position& from,
                                                const Position& to, TripFinder& finder) {
    const SquareSet reach = layout.reachOf(from);
    const SquareSet wanted = layout.reachOf(to);
    finder.survey(layout.floor() - from.boxes);
    // A box may come back to its square, only to let the man through. Then any of them may be the one.
    for (const Square box : from.boxes == to.boxes ? SquareSet(from.boxes) : from.boxes - to.boxes) {
        const std::span<const Stop> stops = finder.tripsOf(Way::Forwards, box, reach, layout.floor());
        const auto end = std::ranges::find_if(stops, [&](const Stop& stop) {
            return stop.steps > 0 && to.boxes.has(stop.square) &&
                   wanted.has(layout.next(stop.square, stop.side));
        });
        if (end == stops.end())
            continue;
        std::vector<int> directions(end->steps);
        for (Stop stop = *end; stop.steps > 0; stop = stops[stop.before])
            directions[stop.steps - 1] = oppositeSide(stop.side);
        return {box, directions};
    }
    return {};
}

} // namespace

void Speller::push(Square box, int direction) {
    const auto add = [&](Move move) {
        play(layout_, position_, move);
        moves_.push_back(move);
    };
    int steps =
        walker_.stepsBetween(position_.man, layout_.next(box, oppositeSide(direction)), position_.boxes);
    assert(steps != Walker::tooFar);
    for (; steps > 0; --steps)
        add({allDirections[walker_.sideOnwardFrom(position_.man)]});
    add({allDirections[direction], true});
}

Moves spellOut(const Layout& layout, std::span<const Position> path) {
    Work work = 0;
    TripFinder finder(layout, work);
    Speller speller(layout, layout.start());
    // The path of a level that starts solved begins after its first push.
    for (const Position& next : path.subspan(layout.startsSolved() ? 0 : 1)) {
        auto [box, directions] = tripBetween(layout, speller.position(), next, finder);
        for (const int direction : directions) {
            speller.push(box, direction);
            box = layout.next(box, direction);
        }
    }
    return speller.moves();
}

Moves spellOutPushes(const Layout& layout, std::span<const Position> path) {
    Speller speller(layout, path.front());
    for (const Position& next : path.subspan(1)) {
        const Square box = (speller.position().boxes - next.boxes).first();
        const Square to = (next.boxes - speller.position().boxes).first();
        int direction = 0;
        while (layout.next(box, direction) != to)
            ++direction;
        speller.push(box, direction);
    }
    return speller.moves();
}

} // namespace skn::solver
