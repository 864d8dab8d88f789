#pragma once

#include "sokoban/moves.hpp"

#include <optional>
#include <string>

namespace skn {

// Two boards are the same level if they have the same inner squares, boxes and goals in any of the eight
// turns and mirrorings, with the man anywhere that he can walk to. Walls that touch no inner square do not
// count.

/// Equal for two boards exactly if they are the same level. It takes time linear in the board, and is not
/// meant to be stored or shown.
std::string levelKeyOf(const Board& board);

/// Moves made on `from` as they are made on `to`: turned, and led from the other start to their first push.
/// Nothing if the two are not the same level, or a move is illegal.
std::optional<Moves> carryMoves(const Board& from, std::span<const Move> moves, const Board& to);

} // namespace skn
