#pragma once

#include "sokoban/moves.hpp"

#include <limits>

namespace skn {

/// In the heading of a solution that no person found.
inline constexpr const char* solverCredit = "(SknKit solver)";

enum class Metric { Moves, Pushes };

/// Orders solutions by the metric, and then by the other.
constexpr std::pair<int, int> lengthBy(Metric metric, Score score) {
    return metric == Metric::Moves ? std::pair(score.moves, score.pushes)
                                   : std::pair(score.pushes, score.moves);
}

/// Some pushes of a solution, counted from 1 and with both ends. The walk to a push belongs to it.
struct PushRange {
    int first = 1;
    int last = std::numeric_limits<int>::max();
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

} // namespace skn
