#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace skn {

/// The LURD, with run lengths, of moves that are written as words, as arrows, or as letters between commas:
/// "Right, 2 up", "→↑↑", "R, U2". Nothing if the UTF-8 text holds anything else.
std::optional<std::string> spelledMovesOf(std::string_view text);

} // namespace skn
