#pragma once

#include "io/result.hpp"
#include "levels/level.hpp"

namespace skn {

/// Whether the text holds only what a block of moves can.
bool hasOnlyMoveCharacters(std::string_view text);
/// The same, and at least one move.
bool looksLikeMoves(std::string_view text);

/// Expands a block of moves, which may span lines, and replays it on `board`.
Result<SavedMoves> readMoves(std::string_view text, const Board& board, const Place& place);

/// The block with the score and the verdict that it has on `board`.
SavedMoves replayedOn(const Board& board, SavedMoves save);

/// Plays moves that a user gave, up to the `*` if there is one. An illegal move is an error that gives its
/// number.
Result<Replay> playMoves(std::string_view text, const Board& board, const Place& place);

} // namespace skn
