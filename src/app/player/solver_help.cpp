#include "app/player/solver_help.hpp"

#include "app/player/scores/score_text.hpp"

#include <QLocale>

#include <algorithm>

namespace skn {
namespace {

constexpr std::chrono::seconds hintTime(30);
constexpr std::chrono::seconds solveTime(600);
constexpr std::chrono::seconds optimizeTime(20);
constexpr std::chrono::seconds wayBackTime(5);

SearchLimits helpLimits(std::chrono::seconds time, const std::stop_token& stop, const QString& doing,
                        const Worker::Report& report) {
    return {.time = time,
            .memoryBytes = std::size_t{1} << 30,
            .stop = stop,
            .progress = [doing, report](const SearchProgress& progress) {
                report(i18n("{}: {} positions in {:.0f} s", doing,
                            QLocale().toString(qlonglong{progress.positions}), progress.seconds));
            }};
}

QString whyTheSolverGaveUp(Verdict::Reason reason) {
    if (reason == Verdict::Reason::Size)
        return i18n("This level is too large for the solver.");
    return reason == Verdict::Reason::Memory
               ? i18n("The solver ran out of memory. The position may still have a solution.")
               : i18n("The solver ran out of time. The position may still have a solution.");
}

QString wayBackText(const WayBack& way, const Game& game) {
    if (!way.place)
        return way.certain ? i18n("This level cannot be solved.")
                           : i18n("This position is lost, and no earlier one was solved in time.");
    const Score since = scoreOf(game.playedMoves().subspan(*way.place));
    if (way.certain)
        return i18np("This position is lost. The last one that can be solved is %n push back.",
                     "This position is lost. The last one that can be solved is %n pushes back.",
                     since.pushes);
    return i18np("This position is lost. The last one known to be solvable is %n push back.",
                 "This position is lost. The last one known to be solvable is %n pushes back.", since.pushes);
}

} // namespace

SolverHelp::SolverHelp(Session& session) : session_(session), field_(session.field()) {
    connect(&field_, &Playfield::changed, this, &SolverHelp::followPosition);
    connect(&worker_, &Worker::progressed, this, &SolverHelp::say);
    connect(&field_, &Playfield::loaded, this, &SolverHelp::cancel);
    connect(&session, &Session::levelChanged, this, [this] { line_ = {}; });
}

void SolverHelp::say(const QString& text) {
    text_ = text;
    Q_EMIT changed();
}

void SolverHelp::cancel() {
    worker_.cancel();
    shown_.reset();
    wayBack_.reset();
    say({});
}

void SolverHelp::followPosition() {
    // The arrow stays while the player walks up to the box.
    const std::optional<Route> route = shown_ ? hintedRoute() : std::nullopt;
    if (route && hintOf(field_.game().board(), *route) == shown_)
        return;
    // What was said of a solution stays while it is replayed.
    if (!text_.isEmpty() && (isBusy() || field_.mode() == Playfield::Mode::Play))
        cancel();
}

bool SolverHelp::prepare() {
    session_.replayer().stop();
    cancel();
    if (!field_.game().isPlayable())
        say(i18n("This level cannot be played, so it cannot be solved."));
    else if (field_.game().reverse())
        say(i18n("The solver helps only with forward play."));
    else if (field_.game().isWon())
        say(i18n("The level is solved already."));
    return text_.isEmpty();
}

void SolverHelp::hint() {
    if (shown_) {
        field_.follow(*hintedRoute(), Playfield::Undo::AsOne, Mover::Solver);
        if (!field_.game().isWon())
            showHint();
    } else if (prepare()) {
        if (hintedRoute())
            showHint();
        else
            findHint();
    }
}

std::vector<Moves> SolverHelp::knownSolutions() const {
    std::vector<Moves> known;
    for (const SavedLine& solution : session_.solutions())
        known.push_back(movesOfLurd(solution.moves.lurd));
    return known;
}

void SolverHelp::findHint() {
    const Game game = session_.unturnedGame();
    const std::vector<Moves> known = knownSolutions();
    if (std::optional<HintLine> line = lineThrough(game.board(), game.start(), known)) {
        line_ = std::move(*line);
        showHint();
        return;
    }
    // It is on offer at once, since on a hard level the search may find nothing.
    wayBack_ = lastPlaceOnLines(game, known);
    if (!wayBack_) {
        search(i18n("Looking for a hint"), hintTime, [this] { showHint(); });
        return;
    }
    const int pushes = scoreOf(game.playedMoves().subspan(*wayBack_)).pushes;
    search(i18np("A known solution leads on from %n push back. Looking for a hint from here",
                 "A known solution leads on from %n pushes back. Looking for a hint from here", pushes),
           hintTime, [this] { showHint(); });
}

void SolverHelp::solve() {
    if (prepare())
        search(i18n("Solving"), solveTime, [this] { showSolution(); });
}

void SolverHelp::search(const QString& doing, std::chrono::seconds time,
                        const std::function<void()>& whenSolved) {
    const Board position = session_.orientation().inverse().apply(field_.game().board());
    worker_.start(
        [position, doing, time](const std::stop_token& stop, const Worker::Report& report) {
            return skn::solve(position, helpLimits(time, stop, doing, report));
        },
        [this, position, whenSolved](const Verdict& verdict) {
            if (verdict.result == Verdict::Result::Solved) {
                line_ = {position, verdict.moves};
                wayBack_.reset();
                whenSolved();
            } else if (verdict.result == Verdict::Result::Unsolvable) {
                findWayBack();
            } else {
                say(whyTheSolverGaveUp(verdict.reason));
            }
        });
    say(doing + "...");
}

void SolverHelp::findWayBack() {
    const QString doing = i18n("This position is lost. Looking for the last one that can be solved");
    worker_.start(
        [game = field_.game(), doing](const std::stop_token& stop, const Worker::Report& report) {
            return lastSolvable(game, helpLimits(wayBackTime, stop, doing, report));
        },
        [this](const WayBack& way) {
            const WayBack nearest = wayBack_ > way.place ? WayBack{wayBack_, false} : way;
            wayBack_ = nearest.place;
            say(wayBackText(nearest, field_.game()));
        });
    say(doing + "...");
}

void SolverHelp::goBack() {
    if (wayBack_)
        field_.seek(*wayBack_);
}

std::optional<Route> SolverHelp::hintedRoute() const {
    const Orientation view = session_.orientation();
    std::optional<Route> route = line_.routeFrom(view.inverse().apply(field_.game().board()));
    if (route)
        for (Direction& direction : *route)
            direction = view.apply(direction);
    return route;
}

void SolverHelp::showHint() {
    const std::array pushes{i18n("Push the marked box up."), i18n("Push the marked box right."),
                            i18n("Push the marked box down."), i18n("Push the marked box left.")};
    shown_ = hintOf(field_.game().board(), *hintedRoute());
    say(pushes[static_cast<std::size_t>(shown_->direction)] + ' ' +
        i18n("If Hint plays it for you, the solution counts as the solver's."));
}

void SolverHelp::showSolution() {
    Game game = session_.unturnedGame();
    const int own = game.played();
    for (const Move move : line_.moves) {
        game.step(move.direction);
        game.markLastMove(Mover::Solver, false);
    }
    const SavedLine solution =
        solutionOf(game, own > 0 ? line_names::finishedBySolver : line_names::foundBySolver);
    session_.keep(solution);
    session_.watch(solution, own);
    say(i18n("The solver's solution has {}. It does not count as yours.", scoreText(game.score())));
}

std::optional<SavedLine> SolverHelp::solutionToOptimize(Metric metric) const {
    Game whole = session_.unturnedGame();
    whole.seek(static_cast<int>(whole.history().size()));
    if (!whole.isWon() || !(field_.game().isWon() || session_.replayer().isActive()))
        return session_.scores().toOptimize(metric);
    // Whose it is depends on how it is kept. One that is only in the level's file may be anybody's.
    SavedLine shown = SavedLine::solution(whole.history(), SavedLine::Origin::Reference);
    for (const SavedLine& line : session_.progress().of(session_.level().board).lines)
        if (line.isSameAs(shown))
            shown.origin = line.origin;
    return shown;
}

void SolverHelp::optimize(Metric metric) {
    // A running replay would change the position, and so end the search.
    session_.replayer().setRunning(false);
    cancel();
    const std::optional<SavedLine> solution = solutionToOptimize(metric);
    if (!solution) {
        say(i18n("There is no solution to optimize yet."));
        return;
    }
    const QString doing = i18n("Optimizing a solution of {}", scoreText(solution->moves.score));
    worker_.start(
        [board = session_.level().board, moves = movesOfLurd(solution->moves.lurd), metric,
         doing](const std::stop_token& stop, const Worker::Report& report) {
            return skn::optimize(board, moves, metric, helpLimits(optimizeTime, stop, doing, report));
        },
        [this, original = *solution, metric](const Verdict& verdict) {
            showOptimized(original, verdict, metric);
        });
    say(doing + "...");
}

void SolverHelp::showOptimized(const SavedLine& original, const Verdict& verdict, Metric metric) {
    const Score before = original.moves.score;
    const Score after = scoreOf(verdict.moves);
    const bool byMoves = metric == Metric::Moves;
    const QString proof =
        verdict.optimal ? ' ' + (byMoves ? i18n("None has fewer moves.") : i18n("None has fewer pushes."))
                        : QString();
    if (verdict.reason == Verdict::Reason::Size) {
        say(whyTheSolverGaveUp(verdict.reason));
    } else if (verdict.moves.empty() || lengthBy(metric, after) >= lengthBy(metric, before)) {
        say(i18n("The solver found nothing shorter than {}.", scoreText(before)) + proof);
    } else {
        const SavedLine solution = optimizedLine(original, verdict.moves, metric);
        session_.keep(solution);
        session_.watch(solution);
        say(i18n("The solver shortened {} to {}.", scoreText(before), scoreText(after)) + proof);
    }
}

} // namespace skn
