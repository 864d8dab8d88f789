#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/search_batch.hpp"
#include "io/files.hpp"
#include "levels/level_document.hpp"
#include "levels/level_files.hpp"
#include "levels/move_text.hpp"

namespace skn {
namespace {

const char* resultName(Verdict::Result result) {
    return std::array{"solved", "unsolvable", "gave-up", "unplayable"}.at(static_cast<std::size_t>(result));
}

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
    QString line =
        qformat("{}. {}: {}", result.level->number, result.level->title, resultName(verdict.result));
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

// Solutions are only added, so naming the input with -o loses nothing of it.
Claim claimOfSolutions(const Arguments& arguments) {
    return {.kind = OutputKind::Levels, .granted = {arguments.levels}, .force = arguments.force};
}

Status writeWithSolutions(LevelDocument document, std::span<const SearchResult> results,
                          const Arguments& arguments) {
    for (const SearchResult& result : results) {
        std::vector<SavedMoves>& saves = document.collection.levels[result.level->number - 1].saves;
        const std::string lurd = toLurd(result.verdict.moves);
        const Score score = scoreOf(result.verdict.moves);
        if (isSolvedResult(result) && std::ranges::count(saves, lurd, &SavedMoves::lurd) == 0)
            saves.push_back({.lurd = lurd,
                             .played = score.moves,
                             .score = score,
                             .allLegal = true,
                             .solves = true,
                             .name = qformat("Solution {}/{} (SknKit solver)", score.moves, score.pushes)});
    }
    Diagnostics diagnostics;
    SKN_TRY(bytes, document.bytes(LevelFormat::Sok, arguments.output, diagnostics));
    report(diagnostics);
    return writeFiles({{arguments.output, bytes}}, claimOfSolutions(arguments));
}

Result<ExitCode> runSearchCommand(const Arguments& arguments, const LevelSearch& search) {
    const bool writes = !arguments.output.isEmpty();
    const bool toStandardOutput = arguments.output == "-";
    if ((toStandardOutput && arguments.json) || (writes && extensionOf(arguments.output) == "slc"))
        return wrongUsage("-o writes a SOK file; it cannot be an SLC, which holds no moves, nor share "
                          "standard output with --json");
    Diagnostics diagnostics;
    SKN_TRY(bytes, readLevelSource(arguments.levels));
    SKN_TRY(document,
            LevelDocument::open(bytes, {arguments.encoding}, levelSourceName(arguments.levels), diagnostics));
    report(diagnostics);
    // Asked now, and not after an hour of searching.
    if (writes && !toStandardOutput)
        SKN_CHECK(claimOfSolutions(arguments).check(arguments.output));
    const auto show = [&](const SearchResult& result) {
        if (result.error)
            report(*result.error);
        else if (!arguments.json && !toStandardOutput)
            printLine(resultLine(result));
        std::fflush(stdout);
    };
    bool interrupted = false;
    SKN_TRY(results, searchLevels(document.collection, arguments, search, show, interrupted));
    const bool hadErrors =
        std::erase_if(results, [](const SearchResult& result) { return result.error.has_value(); }) > 0;
    if (arguments.json) {
        printLine(R"({"levels":[)");
        for (const SearchResult& result : results)
            printLine(jsonLine(resultJson(result)) + (&result == &results.back() ? "" : ","));
        printLine("]}");
    }
    const auto solved = std::ranges::count_if(results, isSolvedResult);
    if (interrupted || (results.size() > 1 && !arguments.json))
        note(qformat("{}{} of {} solved", interrupted ? "stopped; " : "", solved,
                     counted(std::ssize(results), "level")));
    if (writes)
        SKN_CHECK(writeWithSolutions(document, results, arguments));
    return hadErrors || (arguments.strict && (interrupted || solved < std::ssize(results))) ? ExitCode::Failed
                                                                                            : ExitCode::Done;
}

SearchResult unplayable(const QString& why) {
    return {.verdict = {.result = Verdict::Result::Unplayable}, .remark = why};
}

SearchResult solveLevel(const Level& level, const Arguments& arguments, const SearchLimits& limits) {
    if (const QString why = whyUnplayable(level); !why.isEmpty())
        return unplayable(why);
    const Result<Replay> played = playMoves(arguments.moves.value_or("").toStdString(), level.board, {});
    if (!played)
        return {.error = Diagnostic{.code = played.error().code,
                                    .place = {arguments.levels, level.line},
                                    .message = played.error().message}};
    Verdict verdict = played->solves ? Verdict{.result = Verdict::Result::Solved}
                                     : solve(played->end, limits, arguments.metric);
    // The solution is given whole, and as a whole it is not proved to be shortest.
    if (verdict.result == Verdict::Result::Solved && !played->moves.empty()) {
        verdict.moves.insert(verdict.moves.begin(), played->moves.begin(), played->moves.end());
        verdict.optimal = false;
    }
    return {.verdict = verdict};
}

SearchResult optimizeLevel(const Level& level, Metric metric, const SearchLimits& limits) {
    if (const QString why = whyUnplayable(level); !why.isEmpty())
        return unplayable(why);
    const auto best = std::ranges::min_element(level.saves, {}, [&](const SavedMoves& save) {
        return std::pair(!save.solves, lengthBy(metric, save.score));
    });
    if (best == level.saves.end() || !best->solves)
        return {.remark = "it has no saved solution to shorten"};
    return {.verdict = optimize(level.board, replay(level.board, best->lurd).moves, metric, limits),
            .remark = qformat("from {}/{}", best->score.moves, best->score.pushes)};
}

} // namespace

Result<ExitCode> solveCommand(const Arguments& arguments) {

    return runSearchCommand(arguments, [&](const Level& level, const SearchLimits& limits) {
        return solveLevel(level, arguments, limits);
    });
}

Result<ExitCode> optimizeCommand(const Arguments& arguments) {
    return runSearchCommand(arguments, [&](const Level& level, const SearchLimits& limits) {
        return optimizeLevel(level, arguments.metric.value_or(Metric::Moves), limits);
    });
}

} // namespace skn
