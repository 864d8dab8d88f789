#include "solver/solver.hpp"

#include "solver/search/portfolio.hpp"
#include "solver/spelling_out.hpp"

#include <future>
#include <stdexcept>

namespace skn {
namespace {

using namespace solver;

/// Each thread has its own searches and learns for itself, so they need no lock. The first verdict ends them
/// all.
Outcome runOnThreads(const Layout& layout, int threads, Budget& budget) {
    std::vector<Strategy> usable(strategies().begin(), strategies().end());
    // Backwards, a level that starts solved would be finished before any move.
    if (layout.startsSolved())
        std::erase_if(usable, [](const Strategy& strategy) { return strategy.way == Way::Backwards; });
    std::vector<std::vector<Strategy>> shares(std::clamp<std::size_t>(threads, 1, usable.size()));
    for (std::size_t index = 0; index < usable.size(); ++index)
        shares[index % shares.size()].push_back(usable[index]);
    const auto run = [&](std::size_t share) {
        Outcome outcome = runPortfolio(layout, shares[share], budget, share == 0);
        if (outcome.state != Search::State::Running)
            budget.finish();
        return outcome;
    };
    std::vector<std::future<Outcome>> helpers;
    for (std::size_t share = 1; share < shares.size(); ++share)
        helpers.push_back(std::async(std::launch::async, run, share));
    Outcome best = run(0);
    for (std::future<Outcome>& helper : helpers) {
        Outcome other = helper.get();
        if (best.state == Search::State::Running && other.state != Search::State::Running)
            std::swap(best, other);
        best.positions += other.positions;
    }
    return best;
}

Verdict verdictOf(const Board& board, const Layout& layout, Outcome outcome, bool isShortest) {
    if (outcome.state == Search::State::Running)
        return {.reason = outcome.reason, .positions = outcome.positions};
    if (outcome.state == Search::State::Exhausted)
        return {.result = Verdict::Result::Unsolvable, .positions = outcome.positions};
    if (layout.startsSolved())
        outcome.solution.insert(outcome.solution.begin(), layout.start());
    Moves moves = spellOut(layout, outcome.solution);
    // The game's own rules have the last word, and the game ends at the first winning push.
    Board played = board;
    const auto winning = std::ranges::find_if(moves, [&](Move move) {
        return played.step(move.direction) == move && move.push && played.allBoxesOnGoals();
    });
    moves.erase(winning == moves.end() ? winning : winning + 1, moves.end());
    if (!replay(board, toLurd(moves)).solves)
        throw std::logic_error("the solver's solution does not replay");
    return {.result = Verdict::Result::Solved,
            .moves = moves,
            .optimal = isShortest,
            .positions = outcome.positions};
}

} // namespace

Verdict solve(const Board& board, const SearchLimits& limits, std::optional<Metric> optimal) {
    if (!board.problems().empty())
        return {.result = Verdict::Result::Unplayable};
    const std::optional<Layout> layout = Layout::of(board);
    if (!layout)
        return {.reason = Verdict::Reason::Size};
    // Boxes and goals that are walled off from the man never change.
    if (layout->hasStrays() || layout->goals().isEmpty())
        return {.result = Verdict::Result::Unsolvable};
    Budget budget(limits);
    return verdictOf(board, *layout,
                     optimal ? runShortest(*layout, *optimal, budget)
                             : runOnThreads(*layout, limits.threads, budget),
                     optimal.has_value());
}

} // namespace skn
