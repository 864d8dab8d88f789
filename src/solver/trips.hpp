#pragma once

#include "sokoban/cuts.hpp"
#include "solver/layout.hpp"

namespace skn::solver {

/// Forwards boxes are pushed to the goals. Backwards they are pulled from the goals to where they start.
enum class Way : std::uint8_t { Forwards, Backwards };

constexpr Way reversed(Way way) {
    return way == Way::Forwards ? Way::Backwards : Way::Forwards;
}

/// How far a box moves while the man is on this side of it. He is on the same side afterwards.
inline int stepOf(const Layout& layout, Way way, int side) {
    return way == Way::Forwards ? -layout.offset(side) : layout.offset(side);
}

/// The boxes that can move one step while the man, who can be anywhere in `reach`, is on this side of them.
inline SquareSet movableBoxes(const Layout& layout, Way way, int side, const SquareSet& boxes,
                              const SquareSet& reach, const SquareSet& allowed) {
    const int offset = layout.offset(side);
    if (way == Way::Forwards)
        return boxes & reach.shifted(-offset) & (allowed - boxes).shifted(offset);
    return boxes & (reach & allowed & reach.shifted(-offset)).shifted(-offset);
}

/// Where a box's trip ends, and on which side of it the man then is.
struct Stop {
    std::int16_t square;
    std::int16_t side;
    std::int16_t steps;
    std::int16_t before; ///< The stop that it came from, or -1.
};

/// Finds every place to which one box can be brought while the others stay.
class TripFinder {
public:
    explicit TripFinder(const Layout& layout)
        : layout_(layout), cuts_(layout.size(), layout.offsets()), seen_(layout.size()) {}

    /// Begins anew with a box's surroundings: `open` is the floor without the other boxes.
    void clear(const SquareSet& open);
    /// The box may start here, with the man on any side of it that is in `reach`.
    void startAt(Square box, const SquareSet& reach);
    /// The stops by the fewest steps, on `allowed` squares only. Those with no steps are the starts. Sides
    /// between which the man can walk count as one.
    std::span<const Stop> run(Way way, const SquareSet& allowed);

    std::span<const Stop> tripsOf(Way way, Square box, const SquareSet& boxes, const SquareSet& reach,
                                  const SquareSet& allowed) {
        clear(layout_.floor() - boxes.without(box));
        startAt(box, reach);
        return run(way, allowed);
    }
    SquareSet squaresOf(std::span<const Stop> stops) const;
    Cuts& cuts() { return cuts_; }

private:
    void arrive(Square square, int side, int steps, int before);

    const Layout& layout_;
    Cuts cuts_;
    SquareSet open_;
    std::vector<Stop> stops_;
    std::vector<std::uint8_t> joinedSides_; ///< For each stop, as bits.
    std::vector<std::uint8_t> seen_;        ///< For each square, likewise.
};

} // namespace skn::solver
