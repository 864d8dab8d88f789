#include "app/editor/live_verdict.hpp"

#include "app/widgets/plain_text.hpp"
#include "levels/level_files.hpp"

namespace skn {
namespace {

constexpr int verdictSeconds = 30;
constexpr int shorteningSeconds = 4;
constexpr std::size_t verdictMebibytes = 512;

SearchLimits verdictLimits(int seconds, const std::stop_token& stop) {
    return {.time = std::chrono::seconds(seconds), .memoryBytes = verdictMebibytes << 20, .stop = stop};
}

QString whyGivenUp(Verdict::Reason reason) {
    if (reason == Verdict::Reason::Size)
        return i18n("The level is too large for the solver.");
    if (reason == Verdict::Reason::Memory)
        return i18n("The solver found no answer within {} MiB.", verdictMebibytes);
    return i18np("The solver found no answer in %n seconds.", verdictSeconds);
}

} // namespace

void LiveVerdict::check(const Level& level) {
    worker_.cancel();
    board_ = level.board;
    problems_ = whyUnplayable(level);
    verdict_ = {};
    state_ = problems_.isEmpty() ? State::Searching : State::Incomplete;
    if (state_ == State::Searching)
        worker_.start(
            [board = board_](const std::stop_token& stop, const Worker::Report&) {
                return solve(board, verdictLimits(verdictSeconds, stop));
            },
            [this](const Verdict& verdict) {
                if (verdict.result == Verdict::Result::Solved)
                    shortenFrom(verdict.moves);
                take(verdict);
            });
    Q_EMIT changed();
}

void LiveVerdict::take(const Verdict& verdict) {
    verdict_ = verdict;
    if (verdict.result == Verdict::Result::Solved)
        state_ = State::Solvable;
    else
        state_ = verdict.result == Verdict::Result::Unsolvable ? State::Unsolvable : State::Unknown;
    Q_EMIT changed();
}

// A proof of the fewest pushes is out of reach for most large levels, and then a better solution must do.
void LiveVerdict::shortenFrom(const Moves& solution) {
    const auto search = [board = board_, solution](const std::stop_token& stop, const Worker::Report&) {
        const SearchLimits limits = verdictLimits(shorteningSeconds, stop);
        Verdict best = solve(board, limits, Metric::Pushes);
        if (best.result == Verdict::Result::Solved)
            return best;
        return stop.stop_requested() ? Verdict() : optimize(board, solution, Metric::Pushes, limits);
    };
    worker_.start(search, [this](const Verdict& better) {
        take(better.result == Verdict::Result::Solved ? better : verdict_);
    });
}

QString LiveVerdict::headline() const {
    const int pushes = scoreOf(solution()).pushes;
    switch (state_) {
    case State::Incomplete:
        return i18n("Not playable yet");
    case State::Solvable:
        return verdict_.optimal
                   ? i18np("Solvable in %n push", "Solvable in %n pushes", pushes)
                   : i18np("Solvable in at most %n push", "Solvable in at most %n pushes", pushes);
    case State::Unsolvable:
        return i18n("Cannot be solved");
    default:
        return i18n("Not known yet");
    }
}

QString LiveVerdict::detail() const {
    switch (state_) {
    case State::Incomplete:
        //: Ends a sentence.
        return i18n("{}.", capitalised(problems_));
    case State::Searching:
        return i18n("The solver is searching.");
    case State::Solvable: {
        const QString moves =
            i18np("This solution has %n move.", "This solution has %n moves.", std::ssize(solution())) + ' ';
        if (verdict_.optimal)
            return moves + i18n("None has fewer pushes.");
        return moves +
               (worker_.isBusy() ? i18n("Looking for a shorter one.") : i18n("There may be a shorter one."));
    }
    case State::Unsolvable:
        return i18n("No way of pushing brings every box to a goal.");
    default:
        return whyGivenUp(verdict_.reason);
    }
}

} // namespace skn
