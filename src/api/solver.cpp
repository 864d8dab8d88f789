#include "internals.hpp"
#include "levels/move_text.hpp"
#include "solving/solving.hpp"

#include <sknkit/solver.hpp>

namespace sknkit {

struct BoardAccess {
    static const skn::Board& of(const Board& board) { return board.data_->board; }
};

namespace {

skn::SearchLimits limitsOf(const SearchOptions& options) {
    std::stop_source stop;
    const auto progress = [stop, goOn = options.goOn](const skn::SearchProgress& made) mutable {
        if (goOn && !goOn(made.positions))
            stop.request_stop();
    };
    return {std::chrono::duration<double>(options.seconds),
            static_cast<std::size_t>(std::max(options.memoryMebibytes, 1)) << 20,
            std::max(options.threads, 1), stop.get_token(), progress};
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
    return publishedVerdict(skn::solve(BoardAccess::of(board), limitsOf(options),
                                       optimal ? std::optional(innerMetric(*optimal)) : std::nullopt));
}

Result<Verdict> optimize(const Board& board, const QString& lurd, Metric metric,
                         const SearchOptions& options) {
    const auto shorten = [&](const skn::Replay& played) -> skn::Result<Verdict> {
        if (!played.solves)
            return skn::fail(skn::Code::NotASolution, {}, "the moves do not solve the level");
        return publishedVerdict(
            skn::optimize(BoardAccess::of(board), played.moves, innerMetric(metric), limitsOf(options)));
    };
    return skn::playMoves(lurd.toStdString(), BoardAccess::of(board), {})
        .and_then(shorten)
        .map_error(published);
}

} // namespace sknkit
