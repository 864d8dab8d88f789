#include "solver/trips.hpp"

namespace skn::solver {

void TripFinder::survey(const SquareSet& open) {
    open_ = open;
    cuts_.forget();
}

void TripFinder::begin(Square box) {
    for (const Stop& stop : stops_)
        seen_[stop.square] = 0;
    stops_.clear();
    start_ = box;
}

void TripFinder::startAt(Square box, const SquareSet& reach) {
    begin(box);
    startSides_ = 0;
    startPieces_ = 0;
    total_ = cuts_.values()[box];
    std::array<Square, 4> roots{};
    int manSide = -1;
    for (int side = 0; side < 4; ++side) {
        const Square next = layout_.next(box, side);
        if (!open_.has(next))
            continue;
        startSides_ |= 1U << side;
        manSide = reach.has(next) ? side : manSide;
        const Square root = cutsAt(next).rootOf(next);
        if (std::count(roots.begin(), roots.begin() + startPieces_, root) == 0) {
            roots[startPieces_++] = root;
            total_ += cuts_.sumOfRegion(root);
        }
    }
    if (manSide >= 0)
        arrive(box, manSide, 0, -1);
}

/// Sets what the box cuts apart, now that its start is open. That joins every piece which touches the start.
SKN_INLINE void TripFinder::joinThroughStart(Stop& stop) const {
    const Square square = stop.square;
    unsigned toStart = 0;
#pragma GCC unroll 4
    for (int side = 0; side < 4; ++side)
        toStart |= static_cast<unsigned>(layout_.next(square, side) == start_) << side;
    unsigned left = cuts_.openSidesOf(square);
    stop.pieces = 1;
    stop.sum = total_ - cuts_.values()[square];
    stop.joinedSides = left | toStart;
    if (toStart == 0 && cuts_.countPieces(square) == 1)
        return;
    for (unsigned sides = startSides_; sides != 0 && left != 0; sides &= sides - 1) {
        const Square other = layout_.next(start_, std::countr_zero(sides));
        if (other != square && cuts_.rootOf(other) == cuts_.rootOf(square))
            left &= ~cuts_.sidesOf(square, cuts_.pieceHolding(square, other));
    }
    // What is left are the pieces that stay apart.
    int sumWithStart = stop.sum;
    const bool isWithStart = (left >> stop.side & 1) == 0;
    stop.joinedSides &= ~left;
    for (; left != 0; ++stop.pieces) {
        const int piece = cuts_.pieceAt(square, std::countr_zero(left));
        const unsigned sides = cuts_.sidesOf(square, piece);
        const int sum = cuts_.sumOfPiece(square, piece);
        left &= ~sides;
        sumWithStart -= sum;
        if ((sides >> stop.side & 1) != 0) {
            stop.joinedSides = sides;
            stop.sum = sum;
        }
    }
    if (isWithStart)
        stop.sum = sumWithStart;
}

void TripFinder::arrive(Square square, int side, int steps, int before) {
    if ((seen_[square] >> side & 1) != 0)
        return;
    // It is filled in where it lies, since a copy would have to wait for its single bytes.
    Stop& stop = stops_.emplace_back();
    stop.square = square;
    stop.steps = steps;
    stop.before = before;
    stop.side = side;
    if (start_ == noSquare) {
        stop.joinedSides = cuts_.sidesJoinedTo(square, side);
    } else if (square == start_) {
        const Square root = cuts_.rootOf(layout_.next(square, side));
        for (unsigned sides = startSides_; sides != 0; sides &= sides - 1)
            if (cuts_.rootOf(layout_.next(square, std::countr_zero(sides))) == root)
                stop.joinedSides |= sides & -sides;
        stop.pieces = startPieces_;
        stop.sum = cuts_.sumOfRegion(root);
    } else {
        joinThroughStart(stop);
    }
    seen_[square] |= stop.joinedSides;
}

/// Returns whether `isOver(stop)` has ended the search before that stop's steps.
template <class IsOver>
bool TripFinder::run(Way way, const SquareSet& allowed, IsOver isOver, const Steps* only) {
    if (start_ != noSquare)
        open_.add(start_);
    int next = 0;
    for (; next < std::ssize(stops_) && !isOver(stops_[next]); ++next) {
        const Square square = stops_[next].square;
        const int steps = stops_[next].steps + 1;
        for (unsigned sides = stops_[next].joinedSides; sides != 0; sides &= sides - 1) {
            const int side = std::countr_zero(sides);
            const Square to = layout_.next(square, sideMovedTo(way, side));
            if ((seen_[to] >> side & 1) == 0 && open_.has(to) && allowed.has(to) &&
                open_.has(layout_.next(to, side)) && (only == nullptr || (*only)[side].has(square)))
                arrive(to, side, steps, next);
        }
    }
    if (start_ != noSquare)
        open_.remove(start_);
    work_ += 4 + 3 * std::ssize(stops_);
    return next < std::ssize(stops_);
}

std::span<const Stop> TripFinder::tripsOf(Way way, Square box, const SquareSet& reach,
                                          const SquareSet& allowed, int enough, const SquareSet* sought) {
    startAt(box, reach);
    bool isSeeking = sought != nullptr;
    run(way, allowed, [&](const Stop& stop) {
        isSeeking = isSeeking && !sought->has(stop.square);
        return std::ssize(stops_) >= enough && stop.steps > 0 && !isSeeking;
    });
    return stops_;
}

bool TripFinder::canGetTo(const SquareSet& targets, Way way, Square box, const SquareSet& reach,
                          const SquareSet& allowed, const Steps* only) {
    startAt(box, reach);
    return run(
        way, allowed, [&](const Stop& stop) { return targets.has(stop.square); }, only);
}

std::span<const Stop> TripFinder::stopsLeadingTo(Way way, const SquareSet& targets) {
    begin(noSquare);
    for (const Square target : targets& open_)
        for (unsigned sides = cutsAt(target).openSidesOf(target); sides != 0; sides &= sides - 1)
            arrive(target, std::countr_zero(sides), 0, -1);
    run(reversed(way), open_, [](const Stop&) { return false; });
    return stops_;
}

SquareSet TripFinder::squaresOf(std::span<const Stop> stops) const {
    SquareSet squares = layout_.none();
    for (const Stop& stop : stops)
        squares.add(stop.square);
    return squares;
}

} // namespace skn::solver
