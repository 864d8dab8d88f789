#pragma once

#include "sokoban/moves.hpp"

#include <chrono>
#include <functional>
#include <stop_token>

namespace skn {

enum class Metric { Moves, Pushes };

/// Orders solutions by the metric, and then by the other.
constexpr std::pair<int, int> lengthBy(Metric metric, Score score) {
    return metric == Metric::Moves ? std::pair(score.moves, score.pushes)
                                   : std::pair(score.pushes, score.moves);
}

struct SearchProgress {
    std::int64_t positions = 0;
    double seconds = 0;
};

/// What a search may spend.
struct SearchLimits {
    std::chrono::duration<double> time{10};
    std::size_t memoryBytes = std::size_t{2048} << 20;
    int threads = 1;
    std::stop_token stop;
    /// Called a few times a second, on the caller's thread.
    std::function<void(const SearchProgress&)> progress;
};

struct Verdict {
    /// Each is a promise. Solved moves have been replayed, and Unsolvable comes only from a complete search.
    enum class Result { Solved, Unsolvable, GaveUp, Unplayable };
    enum class Reason { None, Time, Memory, Size, Stopped };

    Result result = Result::GaveUp;
    Reason reason = Reason::None; ///< For giving up.
    Moves moves;
    /// It is proved that no solution is shorter by the metric that was asked for.
    bool optimal = false;
    /// With one thread, a search that ends by itself always meets the same number.
    std::int64_t positions = 0;
};

/// Searches from the board as it stands. If every box is on a goal already, it looks for a solution with a
/// push, as the game demands. With a metric it finds a shortest solution, or gives up.
Verdict solve(const Board& board, const SearchLimits& limits, std::optional<Metric> optimal = std::nullopt);

/// Looks for a shorter solution near one that solves the board, and gives the best that it has when it ends:
/// never a worse one, by the metric and then by the other. It uses one thread. `reason` says what ended it
/// early. `improved` is told of each better solution on the way.
Verdict optimize(const Board& board, const Moves& solution, Metric metric, const SearchLimits& limits,
                 const std::function<void(const Moves&)>& improved = {});

} // namespace skn
