#include "solver/trips.hpp"

namespace skn::solver {

void TripFinder::clear(const SquareSet& open) {
    for (const Stop stop : stops_)
        seen_[stop.square] = 0;
    stops_.clear();
    joinedSides_.clear();
    open_ = open;
    cuts_.forget();
}

void TripFinder::startAt(Square box, const SquareSet& reach) {
    cuts_.cover(open_, box);
    for (int side = 0; side < 4; ++side)
        if (const Square man = box + layout_.offset(side); reach.has(man) && open_.has(man))
            arrive(box, side, 0, -1);
}

void TripFinder::arrive(Square square, int side, int steps, int before) {
    if ((seen_[square] >> side & 1) != 0)
        return;
    const int piece = cuts_.pieceAt(square, side);
    std::uint8_t joined = 0;
    for (int other = 0; other < 4; ++other)
        if (open_.has(square + layout_.offset(other)) && cuts_.pieceAt(square, other) == piece)
            joined |= 1 << other;
    seen_[square] |= joined;
    joinedSides_.push_back(joined);
    const auto narrow = [](int number) { return static_cast<std::int16_t>(number); };
    stops_.push_back({narrow(square), narrow(side), narrow(steps), narrow(before)});
}

std::span<const Stop> TripFinder::run(Way way, const SquareSet& allowed) {
    for (int next = 0; next < std::ssize(stops_); ++next) {
        const Stop stop = stops_[next];
        for (unsigned sides = joinedSides_[next]; sides != 0; sides &= sides - 1) {
            const int side = std::countr_zero(sides);
            const Square to = stop.square + stepOf(layout_, way, side);
            if (open_.has(to) && allowed.has(to) && open_.has(to + layout_.offset(side)))
                arrive(to, side, stop.steps + 1, next);
        }
    }
    return stops_;
}

SquareSet TripFinder::squaresOf(std::span<const Stop> stops) const {
    SquareSet squares = layout_.none();
    for (const Stop stop : stops)
        squares.add(stop.square);
    return squares;
}

} // namespace skn::solver
