#pragma once

#include "sokoban/board.hpp"

#include <string>
#include <string_view>

namespace skn {

/// What makes two boards the same level, whatever their file, title or spelling.
/// Players' progress is stored under this text, so it must never change, not by one byte.
std::string identityOf(const Board& board);
Board boardWithIdentity(std::string_view identity);

} // namespace skn
