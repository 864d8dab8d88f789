#pragma once

#include "game/game.hpp"
#include "sokoban/walks.hpp"
#include "solving/solving.hpp"

/// What the game makes of the solver's verdicts.
namespace skn {

/// The next push of a solution.
struct Hint {
    Cell box;
    Direction direction = Direction::Up;
    friend bool operator==(Hint, Hint) = default;
};

/// A solution that hints are taken from, so that one hint never works against the one before.
struct HintLine {
    Board start;
    Moves moves;

    /// The walk and the push that come next, if the position is on this line. The man may stand anywhere
    /// that lets him make the push.
    std::optional<Route> routeFrom(const Board& position) const;
    /// How many of the moves lead to that push.
    std::optional<std::size_t> placeOf(const Board& position) const;
};

/// Of solutions from the level's start, the one that has the fewest pushes left after this position.
std::optional<HintLine> lineThrough(const Board& position, const Board& start,
                                    std::span<const Moves> solutions);
/// The last place in the game's history that one of the solutions passes.
std::optional<int> lastPlaceOnLines(Game game, std::span<const Moves> solutions);

/// The push that ends a route.
Hint hintOf(const Board& position, const Route& route);

struct WayBack {
    /// The last place in the history that was proved solvable, if any was.
    std::optional<int> place;
    /// Whether the push after that place was proved to lose; with no place, that the start is lost.
    bool certain = true;
};

/// For a game whose position is lost. Each of the few searches gets the whole of `limits`.
WayBack lastSolvable(Game game, const SearchLimits& limits);

} // namespace skn
