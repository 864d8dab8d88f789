#pragma once

#include "sokoban/walks.hpp"

namespace skn {

/// Everywhere that one box can be pushed while the others stay, and how. Takes time linear in the board.
class PushPlan {
public:
    PushPlan(Board board, Cell box);

    /// The cells that the box can reach, without the one it stands on.
    Grid<bool> targets() const;
    /// The cells that the box enters on its way to `target` by the fewest pushes; empty if it cannot get
    /// there.
    std::vector<Cell> trackTo(Cell target) const;
    /// The man's steps for that track.
    Route routeTo(Cell target) const;

private:
    /// The box on a cell, having been pushed there in a direction.
    struct State {
        Cell cell;
        Direction pushed;
    };
    /// The best way to a state. Among equally short ways, fewer turns spare the man a walk.
    struct Way {
        int pushes = 0; ///< 0 if there is no way.
        int turns = 0;
        Direction pushedBefore = Direction::Up;
    };

    Way& wayTo(State state) { return ways_[state.cell][static_cast<std::size_t>(state.pushed)]; }
    void offer(State state, Way way, std::vector<State>& queue);
    Route pushesTo(Cell target) const;

    Board board_;
    Cell box_;
    Grid<std::array<Way, 4>> ways_;
};

} // namespace skn
