#pragma once

#include "io/limits.hpp"
#include "io/result.hpp"
#include "sokoban/board.hpp"

namespace skn {

/// Holds what a level file expands to, by run lengths and by padding of rows, to the file limit.
class ExpansionBudget {
public:
    Status spend(qint64 bytes, const Place& place);
    /// Makes a board of the rows if it is within the limits.
    Result<Board> makeBoard(std::span<const std::string> rows, const Place& place);

private:
    qint64 left_ = limits::fileBytes;
};

Failure boardTooLarge(const Place& place);
Failure groupsTooDeep(const Place& place);

} // namespace skn
