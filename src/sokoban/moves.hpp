#pragma once

#include "sokoban/board.hpp"

#include <string_view>

namespace skn {

using Moves = std::vector<Move>;

struct Score {
    int moves = 0;
    int pushes = 0;
    friend constexpr bool operator==(Score, Score) = default;
};

Score scoreOf(std::span<const Move> moves);

/// What those who optimize solutions count besides moves and pushes.
struct PushRuns {
    int boxLines = 0;   ///< Runs of pushes of one box in one direction.
    int boxChanges = 0; ///< Runs of pushes of one box.
    int sessions = 0;   ///< Runs of pushes with no step between.
    friend constexpr bool operator==(PushRuns, PushRuns) = default;
};

PushRuns pushRunsOf(std::span<const Move> moves);
/// How many of the moves it takes to make that many pushes; all of them if they hold fewer.
std::size_t movesUpToPush(std::span<const Move> moves, int pushes);

/// The one definition of a win: every box is on a goal. `pushed` says whether
/// any push led here, because a level may start with every box on a goal.
bool isSolved(const Board& board, bool pushed);

/// The direction of a LURD letter in either case.
constexpr std::optional<Direction> directionOf(char letter) {
    switch (letter) {
    case 'u':
    case 'U':
        return Direction::Up;
    case 'r':
    case 'R':
        return Direction::Right;
    case 'd':
    case 'D':
        return Direction::Down;
    case 'l':
    case 'L':
        return Direction::Left;
    default:
        return std::nullopt;
    }
}
/// LURD, with capitals for pushes.
std::string toLurd(std::span<const Move> moves);

/// What came of playing some letters on a board.
struct Replay {
    Board end;
    /// The moves up to the first illegal one, with pushes worked out from the board.
    Moves moves;
    bool allLegal = true;
    /// Every move was legal, and the end isSolved().
    bool solves = false;
};

Replay replay(Board start, std::string_view lurd);

} // namespace skn
