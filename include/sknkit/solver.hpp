#pragma once

#include <sknkit/board.hpp>

#include <functional>
#include <optional>

namespace sknkit {

enum class Metric { Moves, Pushes };

struct SearchOptions {
    double seconds = 10;
    int memoryMebibytes = 2048;
    int threads = 1;
    /// Called a few times a second on the caller's thread, with the positions met so far. Return false to
    /// stop.
    std::function<bool(qint64 positions)> goOn;
};

struct Verdict {
    /// Each is a promise: a solution has been replayed, and Unsolvable comes only from a complete search.
    enum class Outcome { Solved, Unsolvable, GaveUp, Unplayable };
    enum class Reason { None, Time, Memory, Size, Stopped };

    Outcome outcome = Outcome::GaveUp;
    Reason reason = Reason::None; ///< What ended the search early, if anything.
    QString lurd;                 ///< From the board as it stands.
    int moves = 0;
    int pushes = 0;
    bool optimal = false;
};

/// Searches from the board as it stands. With a metric, it finds a shortest solution or gives up. Several
/// threads may search at once.
SKNKIT_API Verdict solve(const Board& board, const SearchOptions& options = {},
                         std::optional<Metric> optimal = std::nullopt);

/// Shortens a solution, and never gives a worse one. Moves that do not solve the board are an error.
SKNKIT_API Result<Verdict> optimize(const Board& board, const QString& lurd, Metric metric = Metric::Moves,
                                    const SearchOptions& options = {});
/// The same for these pushes alone, counted from 1. The moves before and after them stay.
SKNKIT_API Result<Verdict> optimize(const Board& board, const QString& lurd, int firstPush, int lastPush,
                                    Metric metric = Metric::Moves, const SearchOptions& options = {});

} // namespace sknkit
