#pragma once

#include "solver/verdict.hpp"

#include <chrono>
#include <functional>
#include <stop_token>

namespace skn {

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

/// Runs Search::solving() within the limits. A solution that is still being tidied when they end it is given
/// as it stands.
Verdict solve(const Board& board, const SearchLimits& limits, std::optional<Metric> optimal = std::nullopt);

/// Runs Search::shortening(), and gives the best that it has when it ends. `reason` says what ended it early.
/// `improved` is told of better solutions on the way, on the caller's thread.
Verdict optimize(const Board& board, const Moves& solution, Metric metric, const SearchLimits& limits,
                 const std::function<void(const Moves&)>& improved = {}, PushRange range = {});

} // namespace skn
