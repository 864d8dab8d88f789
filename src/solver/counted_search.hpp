#pragma once

#include "solver/search.hpp"

#include <stop_token>

namespace skn::solver {

/// The verdict after at most this many more slices. Unless it is stopped, it is the same in every run. What
/// that took is added to `work`.
inline Verdict verdictAfter(int slices, Search& search, Work& work, const std::stop_token& stop) {
    // Setting a search up is not counted by it.
    work += millisecond / 10 - search.work();
    bool isOver = false;
    for (; slices > 0 && !isOver && !stop.stop_requested(); --slices)
        isOver = search.step(0) == Search::Slice::Over;
    work += search.work();
    Verdict verdict = search.verdict();
    if (!isOver && verdict.result == Verdict::Result::GaveUp)
        verdict.reason = Verdict::Reason::Time;
    return verdict;
}

} // namespace skn::solver
