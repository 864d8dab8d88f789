#pragma once

#include "solver/task.hpp"

namespace skn::solver {

/// The way by which the next box could be packed if the fewest others stepped aside.
struct BoxRoute {
    Square carrier = noSquare; ///< The box that would go, if any can.
    SquareSet squares;         ///< Those that the box and the man would need.
    SquareSet track;           ///< Those of the box alone.
};

class RouteFinder {
public:
    explicit RouteFinder(const Task& task) : task_(task), links_(4 * task.layout.size()) {}

    /// `fixed` boxes are walls, and `loose` ones may go or be in the way.
    BoxRoute find(const SquareSet& wanted, const SquareSet& fixed, const SquareSet& loose, TripFinder& finder,
                  Work& work);

private:
    /// A state is a box's square times 4, plus the man's side.
    struct Link {
        unsigned search = 0; ///< The last one that came here.
        int cost = 0;
        int next = -1; ///< The state after this one, towards the wanted square.
    };
    /// For each state, the sides to which the man could walk if the loose boxes were gone.
    struct Turns {
        SquareSet open;
        std::vector<std::uint8_t> sides;
    };

    const std::vector<std::uint8_t>& turnsWith(const SquareSet& open, TripFinder& finder, Work& work);
    BoxRoute routeFrom(int state) const;

    const Task& task_;
    std::vector<Link> links_;
    unsigned search_ = 0;
    /// The states to go on from, after a step past no box and after one past a box. Each is in order of cost.
    std::array<std::vector<std::pair<int, int>>, 2> queues_;
    /// The cells take turns, so the same few stages come up again and again.
    std::vector<Turns> recentTurns_ = std::vector<Turns>(std::clamp((1 << 16) / task_.layout.size(), 1, 127));
};

} // namespace skn::solver
