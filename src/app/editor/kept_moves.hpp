#pragma once

#include "levels/level.hpp"
#include "sokoban/orientation.hpp"

/// What becomes of a level's saved moves as its board is edited. Their flags stay as they were read, and so
/// tell what each was meant to be.
namespace skn {

/// A solution that no longer solves the board, or a saved game that can no longer be played on it.
bool isBroken(const SavedMoves& save, const Board& board);
/// Their headings, for a message.
QStringList brokenMovesOf(const Level& level);

SavedMoves orientedMoves(SavedMoves save, Orientation orientation);

} // namespace skn
