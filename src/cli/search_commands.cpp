#include "cli/commands.hpp"
#include "cli/findings_options.hpp"
#include "cli/inputs.hpp"
#include "cli/search_batch.hpp"
#include "levels/level_document.hpp"
#include "levels/level_files.hpp"
#include "levels/move_text.hpp"

namespace skn {
namespace {

// Only `optimize` gives up without a search.
const char* reasonName(Verdict::Reason reason) {
    return std::array{"no-solution", "time", "memory", "size", "stopped"}.at(
        static_cast<std::size_t>(reason));
}

bool isSolvedResult(const SearchResult& result) {
    return result.verdict.result == Verdict::Result::Solved;
}

QJsonObject resultJson(const SearchResult& result) {
    const Verdict& verdict = result.verdict;
    QJsonObject object{{"number", result.level->number},
                       {"title", result.level->title},
                       {"result", resultName(verdict.result)},
                       {"optimal", verdict.optimal},
                       {"seconds", std::round(result.seconds * 1e4) / 1e4},
                       {"positions", static_cast<qint64>(verdict.positions)}};
    if (isSolvedResult(result)) {
        object["lurd"] = QString::fromStdString(toLurd(verdict.moves));
        object["moves"] = scoreOf(verdict.moves).moves;
        object["pushes"] = scoreOf(verdict.moves).pushes;
    } else if (verdict.result == Verdict::Result::GaveUp) {
        object["reason"] = reasonName(verdict.reason);
    }
    if (!result.remark.isEmpty())
        object["remark"] = result.remark;
    return object;
}

QString resultLine(const SearchResult& result) {
    const Verdict& verdict = result.verdict;
    const Score score = scoreOf(verdict.moves);
    QString line = qformat("{}: {}", numberedTitle(result.level->number, result.level->title),
                           resultName(verdict.result));
    if (verdict.result == Verdict::Result::GaveUp)
        line += qformat(" ({})", reasonName(verdict.reason));
    if (isSolvedResult(result))
        line += qformat(" in {} and {}{}", counted(score.moves, "move"), counted(score.pushes, "push"),
                        verdict.optimal ? ", optimal" : "");
    if (!result.remark.isEmpty())
        line += ", " + result.remark;
    return line + qformat(", {:.2f} s", result.seconds) +
           (isSolvedResult(result) ? "  " + QString::fromStdString(toLurd(verdict.moves)) : "");
}

/// What `solve` and `optimize` have in common.
class SearchCommand : public Command {
public:
    void describe(Syntax& syntax) override {
        options_.describe(syntax, batch_, "A SOK file to add the solutions to");
    }

    Result<ExitCode> run() const override {
        SKN_TRY(opened, options_.open(batch_));
        std::vector<const Level*>& levels = opened->levels;
        const auto isSkipped = [&, file = opened->file.get()](const Level* level) {
            return skipsSolved() &&
                   (level->firstSolution() != nullptr || (file != nullptr && file->wasSolved(*level)));
        };
        if (const qsizetype skipped = std::erase_if(levels, isSkipped); skipped > 0)
            note(qformat("skipped {} with a solution", counted(skipped, "level")));

        std::vector<SearchResult> results =
            searchAll(levels, opened->document.collection, opened->file.get());
        const bool interrupted = Interruption::hasCome();
        // First of all, since whoever reads the output may be gone.
        const Status written = opened->finish();
        const bool hadErrors =
            std::erase_if(results, [](const SearchResult& result) { return result.error.has_value(); }) > 0;
        if (options_.json)
            printLevelsJson(results, resultJson);
        const auto solved = std::ranges::count_if(results, isSolvedResult);
        if (interrupted || (results.size() > 1 && !options_.json))
            note(qformat("{}{} of {} solved", interrupted ? "stopped; " : "", solved,
                         counted(std::ssize(results), "level")));
        SKN_CHECK(written);
        return hadErrors || (isStrict() && (interrupted || solved < std::ssize(results))) ? ExitCode::Failed
                                                                                          : ExitCode::Done;
    }

protected:
    using KeepSolution = std::function<void(const Moves&)>;

    /// Searches a level that can be played. `keep` takes a solution that is found before the search ends.
    virtual SearchResult search(const Level& level, const SearchLimits& limits,
                                const KeepSolution& keep) const = 0;
    virtual bool skipsSolved() const { return false; }
    virtual bool isStrict() const { return false; }

private:
    std::vector<SearchResult> searchAll(std::span<const Level* const> levels, const Collection& collection,
                                        FindingsFile* file) const {
        const auto searchOne = [&](const Level& level, const SearchLimits& limits) -> SearchResult {
            if (const QString why = whyUnplayable(level); !why.isEmpty())
                return {.verdict = {.result = Verdict::Result::Unplayable}, .remark = why};
            const KeepSolution keep = [&](const Moves& moves) {
                if (file != nullptr)
                    file->add({.level = &level, .moves = moves});
            };
            SearchResult result = search(level, limits, keep);
            if (result.error) {
                result.error->place = {collection.file, level.line};
                report(*result.error);
            } else if (isSolvedResult(result)) {
                keep(result.verdict.moves);
            }
            return result;
        };
        std::function<void(const SearchResult&)> show;
        if (options_.printsLines())
            show = [](const SearchResult& result) {
                if (!result.error)
                    printLine(resultLine(result));
                std::fflush(stdout);
            };
        // To add solutions, the file is read, and read again as it has been written.
        const int copies = file != nullptr ? 3 : 1;
        return batch_.run(levels, searchOne, show, copies * std::ssize(collection.levels));
    }

    FindingsOptions options_;
    SearchBatch batch_;
};

class SolveCommand final : public SearchCommand {
public:
    void describe(Syntax& syntax) override {
        SearchCommand::describe(syntax);
        syntax.choice("--optimal", optimal_, {{"moves", Metric::Moves}, {"pushes", Metric::Pushes}},
                      "Find a shortest solution, which takes far longer");
        syntax.text("--moves", moves_, "LURD", "Go on from the position after these moves");
        syntax.flag("--unsolved", unsolved_, "Skip the levels that have a solution in LEVELS or in OUT");
        syntax.flag("--strict", strict_, "Fail unless every level is solved");
        syntax.examples({"solve starter", "solve levels.sok --unsolved --time 60 -o solved.sok",
                         "solve starter --level 3 --optimal pushes --json"});
    }

private:
    SearchResult search(const Level& level, const SearchLimits& limits,
                        const KeepSolution& /*keep*/) const override {
        const Result<Replay> played = playMoves(moves_.toStdString(), level.board, {});
        if (!played)
            return {.error = played.error()};
        Verdict verdict = played->solves ? Verdict{.result = Verdict::Result::Solved}
                                         : solve(played->end, limits, optimal_);
        // The solution is given whole, and as a whole it is not proved to be shortest.
        if (verdict.result == Verdict::Result::Solved && !played->moves.empty()) {
            verdict.moves.insert(verdict.moves.begin(), played->moves.begin(), played->moves.end());
            verdict.optimal = false;
        }
        return {.verdict = verdict,
                .remark =
                    level.board.allBoxesOnGoals() ? "it starts solved, and a solution needs a push" : ""};
    }
    bool skipsSolved() const override { return unsolved_; }
    bool isStrict() const override { return strict_; }

    std::optional<Metric> optimal_;
    QString moves_;
    bool unsolved_ = false;
    bool strict_ = false;
};

std::optional<PushRange> parsePushRange(const QString& text) {
    const PushRange range{text.section('-', 0, 0).toInt(), text.section('-', 1).toInt()};
    return range.first >= 1 && range.last >= range.first ? std::optional(range) : std::nullopt;
}

class OptimizeCommand final : public SearchCommand {
public:
    void describe(Syntax& syntax) override {
        SearchCommand::describe(syntax);
        syntax.choice("--by", metric_, {{"moves", Metric::Moves}, {"pushes", Metric::Pushes}},
                      "What to save first; by default moves");
        syntax.parsed("--range", range_, parsePushRange, "A-B",
                      "two numbers of pushes from 1, the lower first, such as 20-45",
                      "Only these pushes; the moves before and after them stay");
        syntax.examples({"optimize solved.sok --by pushes -o shorter.sok",
                         "optimize solved.sok --level 3 --range 20-45"});
    }

private:
    SearchResult search(const Level& level, const SearchLimits& limits,
                        const KeepSolution& keep) const override {
        const auto best = std::ranges::min_element(level.saves, {}, [&](const SavedMoves& save) {
            return std::pair(!save.solves, lengthBy(metric_, save.score));
        });
        if (best == level.saves.end() || !best->solves)
            return {.remark = "it has no saved solution to shorten"};
        if (range_.first > best->score.pushes)
            return {.error = fail(Code::BadMoves, {},
                                  qformat("--range starts at push {}, but the solution of level {} has {}",
                                          range_.first, level.number, counted(best->score.pushes, "push")))
                                 .value()};
        return {.verdict = optimize(level.board, replay(level.board, best->lurd).moves, metric_, limits, keep,
                                    range_),
                .remark = qformat("from {}/{}", best->score.moves, best->score.pushes)};
    }

    Metric metric_ = Metric::Moves;
    PushRange range_;
};

} // namespace

std::unique_ptr<Command> solveCommand() {
    return std::make_unique<SolveCommand>();
}

std::unique_ptr<Command> optimizeCommand() {
    return std::make_unique<OptimizeCommand>();
}

} // namespace skn
