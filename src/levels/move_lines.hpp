#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace skn {

/// A line that holds nothing but a part of a block of moves, as in "Solution: RR (2 moves)".
struct MovesLine {
    std::string heading;
    std::string moves;    ///< May be only digits or brackets, which are moves only next to others.
    bool spelled = false; ///< They were words or arrows, or had commas between them.
};

std::optional<MovesLine> movesLineOf(std::string_view line);

/// Whether the line announces moves, as "Best Solution 5/1" does.
bool isMovesHeading(std::string_view line);

/// What stands in place of moves on a line such as "Solution: …", without a score. Nothing for other lines.
std::optional<std::string_view> solutionAfter(std::string_view line);

} // namespace skn
