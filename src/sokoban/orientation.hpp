#pragma once

#include "sokoban/board.hpp"

namespace skn {

/// How a board is shown: mirrored left to right or not, and then turned clockwise.
struct Orientation {
    int quarterTurns = 0;
    bool mirrored = false;

    /// This view, turned or mirrored once more as the player sees it.
    Orientation turned() const { return {(quarterTurns + 1) % 4, mirrored}; }
    Orientation flipped() const { return {(4 - quarterTurns) % 4, !mirrored}; }
    Orientation inverse() const { return mirrored ? *this : Orientation{(4 - quarterTurns) % 4, false}; }

    Direction apply(Direction direction) const;
    Move apply(Move move) const { return {apply(move.direction), move.push}; }
    Board apply(const Board& board) const;

    friend bool operator==(Orientation, Orientation) = default;
};

} // namespace skn
