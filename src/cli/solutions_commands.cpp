#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/qt_startup.hpp"
#include "game/solution_exchange.hpp"
#include "levels/sok_writer.hpp"

namespace skn {

Result<ExitCode> exportSolutionsCommand(const Arguments& arguments) {
    const auto application = startCoreApplication();
    SKN_TRY(store, ProgressStore::open(ProgressStore::defaultPath()));
    SKN_TRY(solved, exportSolutions(*store, arguments.all ? ExportScope::All : ExportScope::Bests));
    // Windows replaces no file that is open, and --force may name this one.
    store.reset();
    SKN_CHECK(writeFiles(
        {{arguments.output, writeSok(solved)}},
        {.kind = OutputKind::Levels, .inputs = {ProgressStore::defaultPath()}, .force = arguments.force}));
    note(qformat("wrote the solutions{} of {}", arguments.all ? " and snapshots" : "",
                 counted(std::ssize(solved.levels), "level")));
    return ExitCode::Done;
}

Result<ExitCode> importSolutionsCommand(const Arguments& arguments) {
    const auto application = startCoreApplication();
    SKN_TRY(collection, levelsArgument(arguments));
    SKN_TRY(store, ProgressStore::open(ProgressStore::defaultPath()));
    SKN_TRY(counts, importSolutions(collection, *store));
    printLine(qformat("Found {}, {} of them new, and {}, {} of them new. Skipped {} that cannot be played.",
                      counted(counts.solving, "solution"), counts.kept, counted(counts.snapshots, "snapshot"),
                      counts.keptSnapshots, counted(counts.rejected, "block")));
    return ExitCode::Done;
}

} // namespace skn
