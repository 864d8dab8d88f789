#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/qt_startup.hpp"
#include "game/solution_exchange.hpp"
#include "levels/sok_writer.hpp"

namespace skn {

Result<ExitCode> exportSolutionsCommand(const Arguments& arguments) {
    const auto application = startCoreApplication();
    SKN_TRY(store, ProgressStore::open(ProgressStore::defaultPath()));
    SKN_TRY(solved, exportSolutions(*store));
    SKN_CHECK(writeFiles(
        {{arguments.output, writeSok(solved)}},
        {.kind = OutputKind::Levels, .inputs = {ProgressStore::defaultPath()}, .force = arguments.force}));
    note(qformat("wrote the solutions of {}", counted(std::ssize(solved.levels), "level")));
    return ExitCode::Done;
}

Result<ExitCode> importSolutionsCommand(const Arguments& arguments) {
    const auto application = startCoreApplication();
    SKN_TRY(collection, levelsArgument(arguments));
    SKN_TRY(store, ProgressStore::open(ProgressStore::defaultPath()));
    SKN_TRY(counts, importSolutions(collection, *store));
    printLine(qformat("Found {}, {} of them new or better. Skipped {} that solve nothing.",
                      counted(counts.solving, "solution"), counts.kept, counted(counts.rejected, "block")));
    return ExitCode::Done;
}

} // namespace skn
