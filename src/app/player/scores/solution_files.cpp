#include "app/player/scores/solution_files.hpp"

#include "app/player/scores/imports_dialog.hpp"
#include "app/widgets/question.hpp"
#include "game/solution_exchange.hpp"
#include "io/files.hpp"
#include "io/output.hpp"
#include "levels/level_files.hpp"
#include "levels/sok_writer.hpp"

namespace skn {
namespace {

QString importReport(const ImportCounts& counts, const Diagnostics& diagnostics) {
    QString text =
        i18n("Found {} ({} new) and {} ({} new).", i18np("%n solution", "%n solutions", counts.solving),
             counts.kept, i18np("%n snapshot", "%n snapshots", counts.snapshots), counts.keptSnapshots);
    if (counts.rejected > 0)
        text += ' ' + i18np("Skipped %n block that cannot be played.",
                            "Skipped %n blocks that cannot be played.", counts.rejected);
    for (const Diagnostic& diagnostic : diagnostics.all())
        if (diagnostic.severity != Severity::Advice)
            return text + '\n' + MessageBar::describe(diagnostic);
    return text;
}

} // namespace

Result<SolutionFiles::Outcome> SolutionFiles::writeExport(const Collection& collection, const QString& path) {
    qint64 count = 0;
    for (const Level& level : collection.levels)
        count += std::ssize(level.saves);
    if (count == 0)
        return Outcome{i18n("There is no solution or snapshot to export yet.")};
    Outcome outcome{
        .report = i18np("Exported %n block of moves to {}", "Exported %n blocks of moves to {}", count, path),
        .file = {path, writeSok(collection)}};
    if (const Status safe = refuseLosingWork(path, outcome.file.bytes); !safe)
        outcome.loss = safe.error();
    else
        SKN_CHECK(replaceFile(path, outcome.file.bytes));
    return outcome;
}

void SolutionFiles::run(const QString& doing, const Job& job) {
    if (isBusy()) {
        messages_.showUntilDismissed(i18n("Another import or export is still running."));
        return;
    }
    messages_.showUntilDismissed(doing);
    worker_.start([job](const std::stop_token& stop, const Worker::Report&) { return job(stop); },
                  [this](const Result<Outcome>& outcome) { finish(outcome); });
}

void SolutionFiles::finish(const Result<Outcome>& outcome) {
    session_.rereadProgress();
    Status done = outcome.map([](const Outcome&) {});
    if (outcome && outcome->loss) {
        messages_.hide();
        if (!agrees(*messages_.window(),
                    i18n("{}\n\nReplace the file all the same?", MessageBar::describe(*outcome->loss))))
            return;
        done = replaceFile(outcome->file.path, outcome->file.bytes);
    }
    if (!done)
        messages_.showUntilDismissed(done.error());
    else if (outcome->isImport)
        messages_.showUntilDismissed(outcome->report);
    else
        messages_.showBriefly(outcome->report);
    if (done && outcome->isImport)
        messages_.offer(i18n("Imports..."), [this] { showImports(*messages_.window(), session_); });
}

void SolutionFiles::importFrom(const QString& path, const LevelOptions& options, Whose whose) {
    run(i18n("Importing..."),
        [path, options, whose,
         &writer = session_.progress().writer()](const std::stop_token& stop) -> Result<Outcome> {
            Diagnostics diagnostics;
            SKN_TRY(collection, loadLevels(path, options, diagnostics));
            SKN_TRY(store, writer.storeOnceWritten(stop));
            SKN_TRY(counts, importSolutions(collection, *store, whose, stop));
            return Outcome{.report = importReport(counts, diagnostics), .isImport = true};
        });
}

bool SolutionFiles::mayReplace(const QString& path) {
    if (!isSameFile(path, session_.collection().file) && !isSameFile(path, ProgressStore::defaultPath()))
        return true;
    messages_.showUntilDismissed(
        i18n("That file holds the levels in play or your progress. Choose another name."));
    return false;
}

void SolutionFiles::exportLevelTo(const QString& path) {
    std::vector<SavedLine> lines;
    for (ListedLine& listed : session_.allLines())
        lines.push_back(std::move(listed.line));
    if (mayReplace(path))
        run(i18n("Exporting..."), [path, level = exportLevel(session_.level(), lines)](
                                      const std::stop_token&) { return writeExport(level, path); });
}

void SolutionFiles::exportAllTo(const QString& path) {
    if (!mayReplace(path))
        return;
    run(i18n("Exporting..."),
        [path, &writer = session_.progress().writer()](const std::stop_token& stop) -> Result<Outcome> {
            SKN_TRY(store, writer.storeOnceWritten(stop));
            SKN_TRY(all, exportSolutions(*store, ExportScope::All));
            return writeExport(all, path);
        });
}

} // namespace skn
