#pragma once

#include "io/limits.hpp"
#include "io/result.hpp"
#include "sokoban/board.hpp"

#include <functional>

namespace skn {

/// Holds what a level file expands to, by run lengths and by padding of rows, to the file limit.
class ExpansionBudget {
public:
    using DryRun = std::function<Status(ExpansionBudget&)>;

    /// A budget that only counts. Its boards are empty, so no move is replayed on them either.
    ExpansionBudget() = default;
    /// Building up to the limit takes seconds. So once a file has expanded to far more than its size,
    /// `dryRun` reads all of it with a budget that only counts.
    ExpansionBudget(qint64 fileBytes, DryRun dryRun);

    bool onlyCounts() const { return !builds_; }
    Status spend(qint64 bytes, const Place& place);
    /// Each replay starts from a copy of the board, so many short blocks on a huge board count too.
    Status spendOnReplay(const Board& board, const Place& place);
    /// Makes a board of the rows if it is within the limits.
    Result<Board> makeBoard(std::span<const std::string> rows, const Place& place);

private:
    qint64 spent_ = 0;
    bool builds_ = false;
    qint64 dryRunAt_ = 0;
    DryRun dryRun_;
};

Failure boardTooLarge(const Place& place);
Failure groupsTooDeep(const Place& place);

} // namespace skn
