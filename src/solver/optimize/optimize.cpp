#include "solver/optimize/vicinity.hpp"
#include "solver/solver.hpp"

namespace skn {
namespace {

using solver::Vicinity;

constexpr int anywhere = 60;

/// Cheapest first.
constexpr int onTracks = 0;
constexpr std::array<Vicinity, 17> vicinities{{{1, 3, 12},
                                               {1, onTracks, 12},
                                               {2, 1, 12},
                                               {1, anywhere, 24},
                                               {2, 3, 12},
                                               {2, onTracks, 6},
                                               {3, 1, 12},
                                               {1, anywhere, 100},
                                               {2, onTracks, 20},
                                               {3, onTracks, 8},
                                               {3, 3, 16},
                                               {2, anywhere, 40},
                                               {4, onTracks, 12},
                                               {3, anywhere, 24},
                                               {4, anywhere, 30},
                                               {6, anywhere, 40},
                                               {100, anywhere, 200}}};

} // namespace

Verdict optimize(const Board& board, const Moves& solution, Metric metric, const SearchLimits& limits,
                 const std::function<void(const Moves&)>& improved) {
    if (!board.problems().empty() || !replay(board, toLurd(solution)).solves)
        return {Verdict::Result::Unplayable};
    Verdict best{.result = Verdict::Result::Solved, .moves = solution};
    const std::optional<solver::Layout> layout = solver::Layout::of(board);
    if (!layout) {
        best.reason = Verdict::Reason::Size;
        return best;
    }
    const solver::Course course(*layout, solver::Way::Forwards);
    solver::Budget budget(limits);
    for (std::size_t index = 0; index < vicinities.size() && (best.reason == Verdict::Reason::None ||
                                                              best.reason == Verdict::Reason::Memory);) {
        Moves found = best.moves;
        try {
            improveInVicinity(course, found, metric, vicinities[index], budget);
        } catch (const std::bad_alloc&) {
            best.reason = Verdict::Reason::Memory;
        } catch (const solver::Interruption& interruption) {
            best.reason = interruption.reason;
        }
        const bool better = lengthBy(metric, scoreOf(found)) < lengthBy(metric, scoreOf(best.moves)) &&
                            replay(board, toLurd(found)).solves;
        if (better)
            best.moves = found;
        if (better && improved)
            improved(found);
        // A better solution has new neighbours, so the cheap searches are worth another try.
        index = better ? 0 : index + 1;
    }
    return best;
}

} // namespace skn
