#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/qt_startup.hpp"
#include "game/library/library_index.hpp"
#include "game/progress_store.hpp"

#include <QJsonArray>

namespace skn {
namespace {

void printProgressJson(std::span<const Shelf> shelves, const QSet<QString>& solved) {
    QJsonArray collections;
    for (const Shelf& shelf : shelves) {
        QJsonObject object{{"title", shelf.title},
                           {"author", shelf.author},
                           {"path", shelf.address},
                           {"levels", shelf.keys.size()},
                           {"solved", shelf.solvedAmong(solved)}};
        if (shelf.fault)
            object["fault"] = shelf.fault->message;
        collections.append(object);
    }
    const LibraryTotals totals = LibraryTotals::of(shelves, solved);
    printJson({{"collections", collections}, {"levels", totals.levels}, {"solved", totals.solved}});
}

void printProgress(std::span<const Shelf> shelves, const QSet<QString>& solved) {
    printLine(" Solved  Levels  Collection");
    for (const Shelf& shelf : shelves)
        printLine(qformat("{:>7}  {:>6}  {}{}", shelf.solvedAmong(solved), shelf.keys.size(), shelf.title,
                          shelf.fault ? "  (cannot be opened)" : ""));
    const LibraryTotals totals = LibraryTotals::of(shelves, solved);
    if (shelves.size() > 1)
        printLine(qformat("{:>7}  {:>6}  In all, each level counted once", totals.solved, totals.levels));
}

class ProgressCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        syntax.texts("LEVELS", paths_, "", "Level files, folders or zips; by default the game's library",
                     Need::Optional);
        addEncoding(syntax, options_.encoding);
        addLegend(syntax, options_.legend);
        addJson(syntax, json_);
        syntax.examples({"progress", "progress starter mine.sok --json"});
    }

    Result<ExitCode> run() const override {
        const auto application = startCoreApplication();
        SKN_TRY(shelves, paths_.isEmpty() ? shelvesOfLibrary() : shelvesNamed());
        SKN_TRY(store, ProgressStore::open(ProgressStore::defaultPath()));
        SKN_TRY(solved, store->solvedKeys());
        // A file of the library may be on a drive that is away, which is no fault of this run.
        const Severity severity = paths_.isEmpty() ? Severity::Warning : Severity::Error;
        bool hasFailed = false;
        for (const Shelf& shelf : shelves)
            if (const std::optional<Diagnostic>& fault = shelf.fault) {
                report(Diagnostic{severity, fault->code, fault->place, fault->message});
                hasFailed = severity == Severity::Error;
            }
        if (hasFailed)
            std::erase_if(shelves, [](const Shelf& shelf) { return shelf.fault.has_value(); });
        json_ ? printProgressJson(shelves, solved) : printProgress(shelves, solved);
        return hasFailed ? ExitCode::Failed : ExitCode::Done;
    }

private:
    static Result<std::vector<Shelf>> shelvesOfLibrary() {
        SKN_TRY(added, addedSources());
        const std::vector<LibrarySource> sources = libraryWith(added);
        LibraryIndex index = LibraryIndex::stored();
        if (Diagnostics ignored; index.update(sources, ignored))
            index.store();
        return index.shelvesOf(sources);
    }

    Result<std::vector<Shelf>> shelvesNamed() const {
        std::vector<LibrarySource> sources;
        for (const QString& path : paths_)
            sources.push_back({path, options_});
        LibraryIndex index;
        Diagnostics diagnostics;
        index.update(sources, diagnostics);
        report(diagnostics);
        return index.shelvesOf(sources);
    }

    QStringList paths_;
    LevelOptions options_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> progressCommand() {
    return std::make_unique<ProgressCommand>();
}

} // namespace skn
