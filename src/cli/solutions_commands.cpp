#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/qt_startup.hpp"
#include "game/solution_exchange.hpp"
#include "levels/sok_writer.hpp"

namespace skn {
namespace {

class SolutionsCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        syntax.examples({"solutions export -o solved.sok", "solutions import solved.sok"});
    }

    Result<ExitCode> run() const override {
        return wrongUsage(
            "expected export, import, imports, take-back or mark; see `sknkit solutions --help`");
    }
};

class ExportSolutionsCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        output_.describe(syntax, "A .sok file");
        syntax.flag("--all", all_, "Every solution and snapshot, not only the best");
        syntax.examples({"solutions export -o solved.sok"});
    }

    Result<ExitCode> run() const override {
        SKN_CHECK(refuseMisleadingName(output_.path, {"sok", "xsb", "txt"}));
        const auto application = startCoreApplication();
        SKN_TRY(store, ProgressStore::open(ProgressStore::defaultPath()));
        SKN_TRY(solved, exportSolutions(*store, all_ ? ExportScope::All : ExportScope::Bests));
        // Windows replaces no file that is open, and --force may name this one.
        store.reset();
        const QByteArray bytes = writeSok(solved);
        if (!output_.force && !output_.isStandardOutput())
            SKN_CHECK(refuseLosingWork(output_.path, bytes));
        SKN_CHECK(writeFiles(
            {{output_.path, bytes}},
            {.kind = OutputKind::Levels, .inputs = {ProgressStore::defaultPath()}, .force = output_.force}));
        note(qformat("wrote the solutions{} of {}", all_ ? " and snapshots" : "",
                     counted(std::ssize(solved.levels), "level")));
        return ExitCode::Done;
    }

private:
    OutputOption output_;
    bool all_ = false;
};

class ImportSolutionsCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        levels_.describe(syntax);
        syntax.flag("--reference", isReference_, "They are other people's: keep them only to compare with");
        syntax.examples({"solutions import solved.sok", "solutions import best-known.sok --reference"});
    }

    Result<ExitCode> run() const override {
        const auto application = startCoreApplication();
        SKN_TRY(collection, levels_.load());
        SKN_TRY(store, ProgressStore::open(ProgressStore::defaultPath()));
        SKN_TRY(counts, importSolutions(collection, *store, isReference_ ? Whose::Reference : Whose::Mine));
        printLine(qformat("Found {}, {} of them new, and {}, {} of them new. Skipped {} that cannot be "
                          "played or no longer solve.",
                          counted(counts.solving, "solution"), counts.kept,
                          counted(counts.snapshots, "snapshot"), counts.keptSnapshots,
                          counted(counts.rejected, "block")));
        if (store->importNumbered(counts.number))
            printLine(
                isReference_
                    ? qformat("They are references. `sknkit solutions take-back {}` deletes them again.",
                              counts.number)
                    : qformat("Unless a solver has signed them, they count as yours. If they are other "
                              "people's, run `sknkit solutions mark "
                              "{0} --as reference`; "
                              "`sknkit solutions take-back {0}` deletes them again.",
                              counts.number));
        return ExitCode::Done;
    }

private:
    LevelsInput levels_;
    bool isReference_ = false;
};

} // namespace

std::unique_ptr<Command> solutionsCommand() {
    return std::make_unique<SolutionsCommand>();
}

std::unique_ptr<Command> exportSolutionsCommand() {
    return std::make_unique<ExportSolutionsCommand>();
}

std::unique_ptr<Command> importSolutionsCommand() {
    return std::make_unique<ImportSolutionsCommand>();
}

} // namespace skn
