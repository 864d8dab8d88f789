#pragma once

#include "solver/search/strategies.hpp"

namespace skn::solver {

struct Outcome {
    /// Running if it gave up.
    Search::State state = Search::State::Running;
    Verdict::Reason reason = Verdict::Reason::None;
    std::vector<Position> solution;
    std::int64_t positions = 0;
};

/// Lets the strategies take turns on this thread until one has a verdict. With `reports`, it tells the caller
/// of its progress.
Outcome runPortfolio(const Layout& layout, std::vector<Strategy> strategies, Budget& budget, bool reports);

Outcome runShortest(const Layout& layout, Metric metric, Budget& budget);

} // namespace skn::solver
