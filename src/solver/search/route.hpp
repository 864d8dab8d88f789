#pragma once

#include "solver/course.hpp"

namespace skn::solver {

/// The way by which the next box could be packed if the fewest others stepped aside.
struct Route {
    Square carrier = noSquare; ///< The box that would go, if any can.
    SquareSet squares;         ///< Those that the box and the man would need.
    SquareSet track;           ///< Those of the box alone.
};

class RouteFinder {
public:
    explicit RouteFinder(const Course& course) : course_(course), ways_(4 * course.layout.size()) {}

    /// `fixed` boxes are walls, and `loose` ones may go or be in the way.
    Route find(const SquareSet& wanted, const SquareSet& fixed, const SquareSet& loose);

private:
    struct Link {
        int cost = 0;
        int next = -1; ///< The state after this one, towards the wanted square.
    };

    const std::vector<std::uint8_t>& turnsWith(const SquareSet& open);
    Route routeFrom(int state) const;

    const Course& course_;
    /// For a box on each square, with the man on each side.
    std::vector<Link> ways_;
    std::vector<std::vector<int>> byCost_;
    struct Turns {
        SquareSet open;
        std::vector<std::uint8_t> sides;
    };
    /// The cells take turns, so the same few stages come up again and again.
    std::vector<Turns> recentTurns_ = std::vector<Turns>(61);
};

} // namespace skn::solver
