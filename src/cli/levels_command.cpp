#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/level_selection.hpp"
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

Result<LevelInputs> openLevelInputs(const Arguments& arguments, Diagnostics& diagnostics) {
    if (arguments.files.size() == 1) {
        SKN_TRY(bytes, readLevelSource(arguments.files.front()));
        SKN_TRY(document, LevelDocument::open(bytes, {arguments.encoding},
                                              levelSourceName(arguments.files.front()), diagnostics));
        return LevelInputs{std::move(document), bytes};
    }
    LevelInputs inputs;
    std::vector<Collection> parts;
    for (const QString& source : arguments.files) {
        SKN_TRY(part, loadLevels(source, {arguments.encoding}, diagnostics));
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
                    const Arguments& arguments) {
    const auto nameOfLevel = [&](int number, const QString& title) {
        const auto input = std::ranges::lower_bound(offsets, number) - offsets.begin() - 1;
        const QString file =
            arguments.files.size() > 1 ? " of " + levelSourceName(arguments.files[input]) : QString();
        return qformat("level {} ({}){}", number - offsets[input], quoted(title), file);
    };
    // Standard output may be taken by the levels themselves.
    const auto print = arguments.output == "-" ? note : printLine;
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
                    {arguments.output},
                    qformat("{} takes {} of reverse play or illegal moves with it; those fit no other board",
                            name, counted(each.blocksLost, "block"))});
    }
}

} // namespace

Result<ExitCode> levelsCommand(const Arguments& arguments) {
    const QString& output = arguments.output;
    const bool inPlace =
        arguments.files.size() == 1 && output != "-" && isSameFile(arguments.files.front(), output);
    const std::optional<LevelFormat> named = output == "-" ? LevelFormat::Sok : levelFormatOf(output);
    if (!named && !inPlace)
        return wrongUsage(
            qformat("-o is {}; expected a name that ends in .sok, .xsb, .txt or .slc, or -", quoted(output)));

    Diagnostics ofReading;
    Result<LevelInputs> inputs = openLevelInputs(arguments, ofReading);
    report(ofReading);
    SKN_CHECK(inputs);
    Collection& collection = inputs->document.collection;
    if (arguments.level)
        SKN_CHECK(keepSelectedLevels(collection, *arguments.level));
    const std::vector<Duplicate> removed =
        arguments.dedupe ? removeDuplicates(collection.levels) : std::vector<Duplicate>();
    if (!arguments.sort.isEmpty())
        sortLevels(collection.levels, arguments.sort == "title"  ? LevelOrder::Title
                                      : arguments.sort == "size" ? LevelOrder::Size
                                                                 : LevelOrder::Boxes);

    const LevelFormat format = named.value_or(inputs->document.format());
    // Other programs list an SLC file by its title.
    if (format == LevelFormat::Slc && inputs->document.format() != format && collection.title.isEmpty())
        collection.title = stemOf(output);
    Diagnostics ofWriting;
    SKN_TRY(bytes, inputs->document.bytes(format, output, ofWriting));
    // The ledger knows files by their bytes, so a plain copy must not enter it: its original would pass for
    // ours.
    const Claim claim{.kind = OutputKind::Levels,
                      .inputs = arguments.files,
                      .force = arguments.force,
                      .isMarked = bytes == inputs->onlyBytes};
    SKN_CHECK(writeFiles({{output, bytes}}, inPlace ? Claim::over(output) : claim));
    report(ofWriting);
    listDuplicates(removed, inputs->offsets, arguments);
    note(
        qformat("wrote {}{}", counted(std::ssize(collection.levels), "level"),
                arguments.dedupe ? ", and removed " + counted(std::ssize(removed), "duplicate") : QString()));
    return ExitCode::Done;
}

} // namespace skn
