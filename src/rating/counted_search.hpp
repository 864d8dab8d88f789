#pragma once

#include "solver/search.hpp"
#include "solver/work.hpp"

#include <stop_token>

namespace skn::rating {

/// The verdict after at most this many slices, of about a millisecond each. Unless it is stopped, it is the
/// same in every run.
inline Verdict verdictAfter(int slices, Search& search, solver::Work& work, const std::stop_token& stop) {
    bool isOver = false;
    for (; slices > 0 && !isOver && !stop.stop_requested(); --slices) {
        isOver = search.step(0) == Search::Slice::Over;
        work += solver::millisecond;
    }
    Verdict verdict = search.verdict();
    if (!isOver && verdict.result == Verdict::Result::GaveUp)
        verdict.reason = Verdict::Reason::Time;
    return verdict;
}

} // namespace skn::rating
