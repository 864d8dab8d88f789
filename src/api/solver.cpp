#include "internals.hpp"
#include "levels/move_text.hpp"
#include "solving/solving.hpp"

#include <sknkit/solver.hpp>

namespace sknkit {

namespace {

skn::SearchLimits limitsOf(const SearchOptions& options) {
    std::stop_source stop;
    const auto progress = [stop, goOn = options.goOn](const skn::SearchProgress& made) mutable {
        if (goOn && !goOn(made.positions))
            stop.request_stop();
    };
    return {std::chrono::duration<double>(options.seconds),
            static_cast<std::size_t>(std::max(options.memoryMebibytes, 1)) << 20,
            std::clamp(options.threads, 1, mostThreads), stop.get_token(), progress};
}

skn::Metric innerMetric(Metric metric) {
    return metric == Metric::Moves ? skn::Metric::Moves : skn::Metric::Pushes;
}

Verdict publishedVerdict(const skn::Verdict& verdict) {
    const skn::Score score = skn::scoreOf(verdict.moves);
    return {static_cast<Verdict::Outcome>(verdict.result),
            static_cast<Verdict::Reason>(verdict.reason),
            QString::fromStdString(skn::toLurd(verdict.moves)),
            score.moves,
            score.pushes,
            verdict.optimal};
}

} // namespace

Verdict solve(const Board& board, const SearchOptions& options, std::optional<Metric> optimal) {
    if (board.isSolved())
        return {.outcome = Verdict::Outcome::Solved, .optimal = optimal.has_value()};
    return publishedVerdict(skn::solve(Access::playOf(board).board(), limitsOf(options),
                                       optimal ? std::optional(innerMetric(*optimal)) : std::nullopt));
}

Result<Verdict> optimize(const Board& board, const QString& lurd, Metric metric,
                         const SearchOptions& options) {
    return optimize(board, lurd, 1, skn::PushRange().last, metric, options);
}

Result<Verdict> optimize(const Board& board, const QString& lurd, int firstPush, int lastPush, Metric metric,
                         const SearchOptions& options) {
    const auto shorten = [&](const skn::Replay& played) -> skn::Result<Verdict> {
        if (!played.solves)
            return skn::fail(skn::Code::NotASolution, {}, "the moves do not solve the level");
        if (firstPush < 1 || lastPush < firstPush || firstPush > skn::scoreOf(played.moves).pushes)
            return skn::fail(skn::Code::Usage, {},
                             "the pushes must be the solution's, counted from 1, the lower first");
        return publishedVerdict(skn::optimize(Access::playOf(board).board(), played.moves,
                                              innerMetric(metric), limitsOf(options), {},
                                              {firstPush, lastPush}));
    };
    return skn::playMoves(lurd.toStdString(), Access::playOf(board).board(), {})
        .and_then(shorten)
        .map_error(published);
}

} // namespace sknkit
