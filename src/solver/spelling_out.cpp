#include "solver/spelling_out.hpp"

#include "solver/trips.hpp"

#include <cassert>
#include <utility>

namespace skn::solver {
namespace {

/// Adds a shortest walk to `target`, which must be in reach.
void walk(const Layout& layout, Position& position, Square target, Moves& moves) {
    // Rings of squares around the target, until one holds the man.
    std::vector<SquareSet> rings{layout.none().with(target)};
    SquareSet unseen = (layout.floor() - position.boxes).without(target);
    while (!rings.back().has(position.man) && !rings.back().isEmpty()) {
        rings.push_back(layout.around(rings.back()) & unseen);
        unseen -= rings.back();
    }
    for (rings.pop_back(); !rings.empty(); rings.pop_back()) {
        const auto* direction = std::ranges::find_if(allDirections, [&](Direction each) {
            return rings.back().has(position.man + layout.offset(static_cast<int>(each)));
        });
        assert(direction != allDirections.end());
        position.man += layout.offset(static_cast<int>(*direction));
        moves.push_back({*direction});
    }
}

} // namespace

Moves spellOut(const Layout& layout, std::span<const Position> path) {
    TripFinder finder(layout);
    Position position = layout.start();
    Moves moves;
    for (const Position& next : path.subspan(1)) {
        const SquareSet reach = layout.reachOf(position);
        const SquareSet wanted = layout.reachOf(next);
        const auto isEnd = [&](Stop stop) {
            return stop.steps > 0 && next.boxes.has(stop.square) &&
                   wanted.has(stop.square + layout.offset(stop.side));
        };
        // A box may come back to its square, only to let the man through. Then any of them may be the one.
        for (Square box :
             position.boxes == next.boxes ? SquareSet(position.boxes) : position.boxes - next.boxes) {
            const std::span<const Stop> stops =
                finder.tripsOf(Way::Forwards, box, position.boxes, reach, layout.floor());
            const auto end = std::ranges::find_if(stops, isEnd);
            if (end == stops.end())
                continue;
            std::vector<int> sides;
            for (Stop stop = *end; stop.steps > 0; stop = stops[stop.before])
                sides.insert(sides.begin(), stop.side);
            for (const int side : sides) {
                walk(layout, position, box + layout.offset(side), moves);
                position.man = std::exchange(box, box - layout.offset(side));
                position.boxes.move(position.man, box);
                moves.push_back({allDirections[oppositeSide(side)], true});
            }
            break;
        }
    }
    return moves;
}

} // namespace skn::solver
