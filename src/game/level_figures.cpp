#include "game/level_figures.hpp"

#include "io/translation.hpp"

#include <QRegularExpression>

namespace skn {
namespace {

constexpr auto anyLineInAnyCase =
    QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption;

// A par in any other unit, such as "Par: 40 moves", must not be shown as pushes.
const QRegularExpression& parLine() {
    static const QRegularExpression line(R"(^\h*par\h*:\h*([0-9]{1,8})(\h+push(es)?)?\h*$)",
                                         anyLineInAnyCase);
    return line;
}

const QRegularExpression& difficultyLine() {
    static const QRegularExpression line(R"(^\h*difficulty\h*:\h*(10|[0-9])\.([0-9])( or more)?\h*$)",
                                         anyLineInAnyCase);
    return line;
}

/// Puts `line` in the place of the first that matches, or at the end. An empty one removes that.
QString withLine(QString notes, const QRegularExpression& old, const QString& line) {
    const QRegularExpressionMatch match = old.match(notes);
    if (!match.hasMatch())
        appendLines(notes, line);
    else if (!line.isEmpty())
        notes.replace(match.capturedStart(), match.capturedLength(), line);
    else
        notes.remove(std::max<qsizetype>(match.capturedStart() - 1, 0), match.capturedLength() + 1);
    return notes;
}

} // namespace

std::optional<int> parOf(const Level& level) {
    const QRegularExpressionMatch match = parLine().match(level.notes);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

std::optional<int> provedParOf(const Verdict& verdict) {
    return verdict.optimal ? std::optional(scoreOf(verdict.moves).pushes) : std::nullopt;
}

bool refutesPar(const Verdict& verdict, int par) {
    if (verdict.result != Verdict::Result::Solved)
        return verdict.result == Verdict::Result::Unsolvable;
    // Each push takes a box to the other colour of a chequered floor, so all solutions have one parity.
    const int pushes = scoreOf(verdict.moves).pushes;
    return verdict.optimal ? pushes != par : pushes < par || (pushes - par) % 2 != 0;
}

QString withPar(QString notes, std::optional<int> par) {
    return withLine(std::move(notes), parLine(), par ? qformat("Par: {}", *par) : QString());
}

QString difficultyText(int tenths) {
    return qformat("{}.{}", tenths / 10, tenths % 10);
}

QString difficultyText(Difficulty difficulty) {
    return (difficulty.isLowerBound ? "≥ " : "") + difficultyText(difficulty.tenths);
}

std::optional<Difficulty> notedDifficultyOf(const Level& level) {
    const QRegularExpressionMatch match =
        level.notes.isEmpty() ? QRegularExpressionMatch() : difficultyLine().match(level.notes);
    if (!match.hasMatch())
        return std::nullopt;
    const int tenths = 10 * match.captured(1).toInt() + match.captured(2).toInt();
    return Difficulty{std::min(tenths, Rating::hardest), match.hasCaptured(3)};
}

QString difficultyCaption(const Rating& rating) {
    return i18n("Difficulty {}", difficultyText(*Difficulty::of(rating)));
}

bool statesDifficulty(const QString& notes) {
    return notes.contains(difficultyLine());
}

QString withDifficulty(QString notes, std::optional<int> tenths, bool isLowerBound) {
    return withLine(std::move(notes), difficultyLine(),
                    tenths ? "Difficulty: " + difficultyText(*tenths) + (isLowerBound ? " or more" : "")
                           : QString());
}

int rankOf(const Rating& rating) {
    return 2 * rating.tenths.value_or(Rating::hardest + 1) + (rating.isSolved() ? 0 : 1);
}

QString reasonText(Rating::Reason reason) {
    constexpr std::array texts{QT_TR_NOOP("a box must leave its goal"),
                               QT_TR_NOOP("some pushes must lead away from the goals"),
                               QT_TR_NOOP("the boxes have to take turns"),
                               QT_TR_NOOP("careless pushes seldom win"),
                               QT_TR_NOOP("many ways look right and are not"),
                               QT_TR_NOOP("there is much walking between pushes"),
                               QT_TR_NOOP("the solution is long")};
    return translated(texts.at(static_cast<std::size_t>(reason)));
}

Level levelOf(const MadeLevel& made, const QString& title) {
    const SavedMoves solution = SavedMoves::solution(made.solution, solverCredit);
    const QString par = withPar({}, made.isShortest ? std::optional(solution.score.pushes) : std::nullopt);
    return {.title = title,
            .board = made.sketch.board(),
            .saves = {solution},
            .notes = withDifficulty(par, made.tenths)};
}

QString missText(const Attempt& attempt) {
    switch (attempt.miss) {
    case Attempt::Miss::OriginalNotSolved:
        return i18n("the level to start from has no solution that the solver can find");
    case Attempt::Miss::TooFewBoxes:
        return i18np("the best room that was found has space to move %n box",
                     "the best room that was found has space to move %n boxes", attempt.reached);
    case Attempt::Miss::NothingHarder:
        return i18n("no variation was clearly harder than the level's {}", difficultyText(attempt.reached));
    case Attempt::Miss::Difficulty:
        return i18n("the nearest difficulty that was reached is {}", difficultyText(attempt.reached));
    default:
        return i18n("every further level was the same as an earlier one");
    }
}

} // namespace skn
