#include "cli/commands.hpp"
#include "cli/jobs.hpp"
#include "cli/level_selection.hpp"
#include "cli/options.hpp"
#include "game/level_figures.hpp"
#include "game/solution_exchange.hpp"
#include "io/files.hpp"
#include "io/output.hpp"
#include "levels/arranging.hpp"
#include "levels/duplicates.hpp"
#include "levels/level_document.hpp"
#include "levels/level_files.hpp"

#include <algorithm>

namespace skn {
namespace {

/// The inputs of `levels` as one document.
struct LevelInputs {
    LevelDocument document;
    QByteArray onlyBytes; ///< Of the input, if there is only one.
    /// How many levels come before each input's.
    std::vector<int> offsets{0};
};

Result<LevelInputs> openLevelInputs(const QStringList& files, const LevelOptions& options,
                                    Diagnostics& diagnostics) {
    if (files.size() == 1) {
        SKN_TRY(bytes, readLevelSource(files.front()));
        SKN_TRY(document, LevelDocument::open(bytes, options, levelSourceName(files.front()), diagnostics));
        return LevelInputs{std::move(document), bytes};
    }
    LevelInputs inputs;
    std::vector<Collection> parts;
    for (const QString& source : files) {
        SKN_TRY(part, loadLevels(source, options, diagnostics));
        inputs.offsets.push_back(inputs.offsets.back() + static_cast<int>(part.levels.size()));
        parts.push_back(std::move(part));
    }
    inputs.document.collection = merged(std::move(parts));
    return inputs;
}

Status keepSelectedLevels(Collection& collection, const QString& list) {
    SKN_TRY(selected, selectLevels(collection, list));
    std::vector<Level> levels;
    levels.reserve(selected.size());
    for (const Level* level : selected)
        levels.push_back(std::move(collection.levels[level->number - 1]));
    collection.levels = std::move(levels);
    return {};
}

void listDuplicates(const std::vector<Duplicate>& removed, const std::vector<int>& offsets,
                    const QStringList& files, const QString& output) {
    const auto nameOfLevel = [&](int number, const QString& title) {
        const auto input = std::ranges::lower_bound(offsets, number) - offsets.begin() - 1;
        const QString file = files.size() > 1 ? " of " + levelSourceName(files[input]) : QString();
        return qformat("level {} ({}){}", number - offsets[input], quoted(title), file);
    };
    // Standard output may be taken by the levels themselves.
    const auto print = output == "-" ? note : printLine;
    for (const Duplicate& each : removed) {
        const QString name = nameOfLevel(each.number, each.title);
        const QString given = each.blocksGiven > 0
                                  ? qformat(", which gets {} of moves", counted(each.blocksGiven, "block"))
                                  : QString();
        print(qformat("Removed {}: the same as {}{}", name, nameOfLevel(each.keptNumber, each.keptTitle),
                      given));
        if (each.blocksLost > 0)
            report({Severity::Warning,
                    Code::LostInConversion,
                    {output},
                    qformat("{} has {} of reverse play or illegal moves, which fit no other board, and so "
                            "are kept only as notes",
                            name, counted(each.blocksLost, "block"))});
    }
}

/// A note may be stale, so each level is rated anew.
void sortByDifficulty(std::vector<Level>& levels) {
    std::vector<int> ranks(levels.size());
    const auto rankOne = [&](qsizetype index) {
        ranks[index] = rankOf(rate(levels[index].board));
        return Status();
    };
    ProgressBar bar;
    runBatch(std::ssize(levels), Jobs().threads(), rankOne, bar.callback());
    sortLevels(levels, ranks);
}

/// A file that is changed in place may be the user's only copy.
Status refuseLossInPlace(const QString& path, qsizetype levelsLeftOut, const Diagnostics& ofWriting) {
    const auto refuse = [&](const QString& why) { return fail(Code::WouldLoseWork, {path}, why); };
    if (levelsLeftOut > 0)
        return refuse(qformat("this would delete {} of the file", counted(levelsLeftOut, "other level")));
    for (const Diagnostic& warning : ofWriting.all())
        if (warning.code == Code::LostInConversion)
            return refuse(warning.message);
    return {};
}

class LevelsCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        syntax.texts("LEVELS", files_, "", "Level files or bundled collections", Need::Required);
        output_.describe(syntax, "A sok, xsb, txt or slc file");
        addEncoding(syntax, options_.encoding);
        addLegend(syntax, options_.legend);
        syntax.text("--level", levelList_, "LIST", "7, 3-9, 1,4,10-12 or all (the default)");
        syntax.flag("--dedupe", dedupe_,
                    "Keep the first of each same level, with the solutions and credits of all");
        const auto by = [](LevelOrder order) {
            return [order](std::vector<Level>& levels) { sortLevels(levels, order); };
        };
        syntax.choice("--sort", sort_,
                      {{"title", by(LevelOrder::Title)},
                       {"size", by(LevelOrder::Size)},
                       {"boxes", by(LevelOrder::Boxes)},
                       {"difficulty", sortByDifficulty}},
                      "By default the order stays");
        syntax.examples(
            {"levels mine.sok -o mine.slc", "levels a.sok b.xsb --dedupe --sort boxes -o all.sok"});
    }

    Result<ExitCode> run() const override {
        const QString& output = output_.path;
        const bool inPlace =
            files_.size() == 1 && !output_.isStandardOutput() && isSameFile(files_.front(), output);
        const std::optional<LevelFormat> named =
            output_.isStandardOutput() ? LevelFormat::Sok : levelFormatOf(output);
        if (!named && !inPlace)
            return wrongUsage(qformat("-o is {}; expected a name that ends in .sok, .xsb, .txt or .slc, or -",
                                      quoted(output)));

        Diagnostics ofReading;
        Result<LevelInputs> inputs = openLevelInputs(files_, options_, ofReading);
        report(ofReading);
        SKN_CHECK(inputs);
        Collection& collection = inputs->document.collection;
        const qsizetype levelsRead = std::ssize(collection.levels);
        if (levelList_)
            SKN_CHECK(keepSelectedLevels(collection, *levelList_));
        const qsizetype levelsLeftOut = levelsRead - std::ssize(collection.levels);
        const std::vector<Duplicate> removed =
            dedupe_ ? removeDuplicates(collection.levels, collection.parts) : std::vector<Duplicate>();
        if (sort_)
            sort_(collection.levels);
        // Rating takes a while, and the file may have been edited meanwhile.
        if (inPlace && readFile(output) != inputs->onlyBytes)
            return fail(Code::ChangedOnDisk, {output},
                        "this file has changed since it was read, and is left as it is");

        const LevelFormat format = named.value_or(inputs->document.format());
        // Other programs list an SLC file by its title.
        if (format == LevelFormat::Slc && inputs->document.format() != format && collection.title.isEmpty())
            collection.title = stemOf(output);
        Diagnostics ofWriting;
        SKN_TRY(bytes, inputs->document.bytes(format, output, ofWriting));
        if (!output_.force && !output_.isStandardOutput())
            SKN_CHECK(inPlace ? refuseLossInPlace(output, levelsLeftOut, ofWriting)
                              : refuseLosingWork(output, bytes));
        const Claim claim{.kind = OutputKind::Levels,
                          .inputs = files_,
                          .force = output_.force,
                          .entersLedger = bytes != inputs->onlyBytes};
        SKN_CHECK(writeFiles({{output, bytes}}, inPlace ? Claim::over(output) : claim));
        report(ofWriting);
        listDuplicates(removed, inputs->offsets, files_, output);
        note(qformat("wrote {}{}", counted(std::ssize(collection.levels), "level"),
                     dedupe_ ? ", and removed " + counted(std::ssize(removed), "duplicate") : QString()));
        return ExitCode::Done;
    }

private:
    QStringList files_;
    OutputOption output_;
    LevelOptions options_;
    std::optional<QString> levelList_;
    bool dedupe_ = false;
    std::function<void(std::vector<Level>&)> sort_;
};

} // namespace

std::unique_ptr<Command> levelsCommand() {
    return std::make_unique<LevelsCommand>();
}

} // namespace skn
