#pragma once

#include "sokoban/reverse_game.hpp"

namespace skn {

/// Everywhere that one box can be pulled while the others stay, and how. Takes time linear in the board.
class PullPlan {
public:
    PullPlan(const ReverseGame& game, Cell box);

    struct Way {
        /// Where the man must jump first, if he cannot walk to the box.
        std::optional<Cell> jump;
        Moves moves;
    };

    /// The cells that the box can reach, without the one it stands on.
    Grid<bool> targets() const;
    /// The cells that the box enters on its way to `target` by the fewest pulls; empty if there is no way.
    std::vector<Cell> trackTo(Cell target) const;
    /// `target` must be one of targets().
    Way wayTo(Cell target) const;

private:
    /// How the box came to a cell by a pull in one direction.
    struct Arrival {
        int pulls = 0; ///< 0 if it cannot.
        Direction pulledBefore = Direction::Up;
    };

    std::vector<Direction> pullsTo(Cell target) const;

    ReverseGame game_;
    Cell box_;
    Grid<std::array<Arrival, 4>> arrivals_;
};

} // namespace skn
