#pragma once

#include "sokoban/moves.hpp"
#include "sokoban/orientation.hpp"

#include <optional>
#include <string>

namespace skn {

// Two boards are the same level if they have the same inner squares, boxes and goals in any of the eight
// turns and mirrorings, with the man anywhere that he can walk to. Walls that touch no inner square do not
// count.

/// Equal for two boards exactly if they are the same level. It takes time linear in the board. The
/// progress database has an index of its digests, so a change here needs a new version of that.
std::string levelKeyOf(const Board& board);

/// One board for all that are the same level. The board must have one man.
Board standardFormOf(const Board& board);

/// How the squares of one board lie on another.
struct Likeness {
    Orientation view;
    /// Any one square, and where it lies.
    Cell square;
    Cell place;

    Cell placeOf(Cell cell) const;
};

/// Nothing unless both boards have one man and are the same level. Of a symmetric level's several likenesses,
/// it is one that takes start to start, if any does.
std::optional<Likeness> likenessOf(const Board& from, const Board& to);

/// Moves made on `from` as they are made on `to`: turned, and led from the other start to their first push.
/// Nothing if the two are not the same level, or a move is illegal.
std::optional<Moves> carryMoves(const Board& from, std::span<const Move> moves, const Board& to);

} // namespace skn
