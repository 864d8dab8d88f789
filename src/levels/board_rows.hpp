#pragma once

#include "io/result.hpp"
#include "sokoban/board.hpp"

#include <string>

namespace skn {

/// The board rows that one line of text spells: several if it has run lengths, none if it is other text.
Result<std::vector<std::string>> rowsOf(std::string_view line, const Place& place);

/// Whether a row starts and ends with a wall or a box on a goal. Three such rows make a board.
bool isSolidRow(std::string_view row);

/// Whether text that is not part of a board was probably meant as a row of one.
bool resemblesRow(std::string_view line);

/// Whether text that is not part of a board has two walls, and no word up to the last of them.
bool hasWallsOfRow(std::string_view line);

/// Whether the board has neither a man, nor a box or a goal by itself, as a banner of `#` or `*` has not.
bool isMereDrawing(const Board& board);

} // namespace skn
