#pragma once

#include "sokoban/cuts.hpp"
#include "solver/layout.hpp"

#include <limits>

namespace skn::solver {

/// Forwards boxes are pushed to the goals. Backwards they are pulled from the goals to where they start.
enum class Way : std::uint8_t { Forwards, Backwards };

constexpr Way reversed(Way way) {
    return way == Way::Forwards ? Way::Backwards : Way::Forwards;
}

/// The side to which a box moves while the man is on this side of it. He is on the same side afterwards.
constexpr int sideMovedTo(Way way, int side) {
    return way == Way::Forwards ? oppositeSide(side) : side;
}

/// The boxes that can move one step onto an `allowed` square while the man, who can be anywhere in `reach`,
/// is on this side of them.
SKN_INLINE SquareSet movableBoxes(const Layout& layout, Way way, int side, const SquareSet& boxes,
                                  const SquareSet& reach, const SquareSet& allowed) {
    const SquareSet room =
        way == Way::Forwards ? allowed - boxes : reach & allowed & layout.beside(reach, side);
    return {layout.wordCount(), [&](int at) {
                const SquareSet::Word able =
                    boxes.packed()[at] & layout.besideAt(room.packed(), sideMovedTo(way, side), at);
                return way == Way::Forwards ? able & layout.besideAt(reach.packed(), side, at) : able;
            }};
}

/// Where a box's trip ends, and on which side of it the man then is.
struct Stop {
    Square square;
    int steps;
    int before; ///< The stop that it came from, or -1.
    int sum;    ///< Of the values of Cuts, over the man's region.
    std::uint8_t side;
    std::uint8_t joinedSides; ///< Those that he can walk to, as bits.
    std::uint8_t pieces;      ///< The regions that touch the box.
};

/// For each side of the man, the squares from which a box may step.
using Steps = std::array<SquareSet, 4>;

/// On a huge open floor, the trips of all the boxes would be millions. This many for each keeps a step short,
/// and the rest of a long trip comes with the next move.
inline int enoughStopsFor(const SquareSet& boxes) {
    return 40'000 / std::max(1, boxes.count());
}

/// Finds every place to which one box can be brought while the others stay. One search for cuts serves all
/// the boxes of a position: a box that leaves its square only joins the pieces around that.
class TripFinder {
public:
    TripFinder(const Layout& layout, Work& work)
        : layout_(layout), work_(work), cuts_(layout), seen_(layout.size()) {}

    /// Begins with another position. `open` is the floor without its boxes.
    void survey(const SquareSet& open);
    /// The stops of one of those boxes by the fewest steps, on `allowed` squares only. The first is its
    /// start. Sides between which the man can walk count as one. It ends once it has all single steps,
    /// `enough` stops, and one of the `sought` squares.
    std::span<const Stop> tripsOf(Way way, Square box, const SquareSet& reach, const SquareSet& allowed,
                                  int enough = std::numeric_limits<int>::max(),
                                  const SquareSet* sought = nullptr);
    /// With `only`, by those steps alone.
    bool canGetTo(const SquareSet& targets, Way way, Square box, const SquareSet& reach,
                  const SquareSet& allowed, const Steps* only);
    /// The stops from which one more box could get to one of `targets`, with their distances.
    std::span<const Stop> stopsLeadingTo(Way way, const SquareSet& targets);

    SquareSet squaresOf(std::span<const Stop> stops) const;
    /// Covers the region of an open square.
    const Cuts& cutsAt(Square square) {
        work_ += 2 * cuts_.cover(open_, square);
        return cuts_;
    }
    std::vector<int>& values() { return cuts_.values(); }

private:
    void begin(Square box);
    void startAt(Square box, const SquareSet& reach);
    void arrive(Square square, int side, int steps, int before);
    void joinThroughStart(Stop& stop) const;
    template <class IsOver>
    bool run(Way way, const SquareSet& allowed, IsOver isOver, const Steps* only = nullptr);

    const Layout& layout_;
    Work& work_;
    Cuts cuts_;
    SquareSet open_;
    std::vector<Stop> stops_;
    std::vector<std::uint8_t> seen_; ///< For each square, the sides as bits.

    /// The square that the travelling box has left, if it was not open.
    Square start_ = noSquare;
    unsigned startSides_ = 0; ///< The open ones.
    int startPieces_ = 0;
    int total_ = 0; ///< The sum over all the regions around it.
};

} // namespace skn::solver
