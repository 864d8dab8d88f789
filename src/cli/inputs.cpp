#include "cli/inputs.hpp"

#include "formats/common/sheet_layout.hpp"
#include "formats/skin_files.hpp"
#include "io/limits.hpp"
#include "levels/level_files.hpp"
#include "levels/sok_writer.hpp"
#include "slicing/picks.hpp"
#include "slicing/sheet.hpp"
#include "slicing/sources.hpp"

namespace skn {
namespace {

constexpr const char* skinHelp = "A skin file in any format, or a name that `sknkit skins` lists";

std::optional<QSize> parseCell(const QString& text) {
    const std::optional<QSize> cell =
        sheet::parseGrid(text.contains('x', Qt::CaseInsensitive) ? text : text + 'x' + text);
    return cell && std::max(cell->width(), cell->height()) <= limits::pictureSide ? cell : std::nullopt;
}

std::optional<int> parseGap(const QString& text) {
    bool valid = false;
    const int gap = text.toInt(&valid);
    return valid && gap >= 0 && gap <= limits::tileSide ? std::optional(gap) : std::nullopt;
}

/// An option that is given for all sources, or as NAME=VALUE for one.
template <class Value>
void addForEachSource(Syntax& syntax, Syntax::Option option, std::map<QString, Value>& values,
                      std::optional<Value> (*parse)(const QString&)) {
    option.repeats = true;
    option.store = [&values, parse](const QString& text) {
        const std::optional<Value> value = parse(text.section('=', -1));
        return value && values.emplace(bareName(text.section('=', 0, -2)).toLower(), *value).second;
    };
    option.expected += ", once for all sources or once for each";
    syntax.add(option);
}

template <class Value>
std::optional<Value> valueFor(const std::map<QString, Value>& values, const QString& name) {
    const auto found = values.find(values.contains(name) ? name : QString());
    return found == values.end() ? std::nullopt : std::optional(found->second);
}

template <class Value>
Status requireNamedSources(const char* option, const std::map<QString, Value>& values,
                           const QStringList& names) {
    for (const auto& [name, value] : values)
        if (!name.isEmpty() && !names.contains(name))
            return wrongUsage(qformat("{} is for {}, but no source has that name; expected one of {}", option,
                                      quoted(name), names.join(", ")));
    return {};
}

/// A cell size that is for all sources passes over those that it does not suit.
Result<ArtSource> loadAmongOthers(const QString& path, const SliceOptions& options,
                                  Diagnostics& diagnostics) {
    Diagnostics said;
    Result<ArtSource> cut = loadArt(path, options, said);
    if (cut ? !cut->sprites.front().frames
            : cut.error().code != Code::CellDoesNotFit && cut.error().code != Code::Usage) {
        report(said);
        return cut;
    }
    SKN_TRY(source, loadArt(path, {.encoding = options.encoding}, diagnostics));
    if (source.kind == ArtSource::Kind::Sheet) {
        note(qformat("cells of {} do not fit {}, which is {}, so it is not cut; --cell {}=WxH gives its own",
                     options.cell.value_or(QSize()), quoted(path), source.sheet.size(), sourceNameOf(path)));
        source.grid.reset();
        source.sprites.clear();
    }
    return std::move(source);
}

void noteGuessedGrid(const ArtSource& source, const SheetGrid& grid, bool isAlone) {
    const QString name = sourceNameOf(source.path);
    note(qformat(
        "{} seems to have {} cells of {} px{}; if not, give --cell{}", isAlone ? "the sheet" : quoted(name),
        grid.countIn(source.sheet.size()),
        grid.cell == grid.cell.transposed() ? QString::number(grid.cell.width()) : qformat("{}", grid.cell),
        grid.spacing > 0 ? qformat(", with margin {} and spacing {}", grid.margin, grid.spacing) : "",
        isAlone ? "" : ' ' + name + "=WxH"));
}

} // namespace

void LevelsInput::describe(Syntax& syntax, Need need) {
    syntax.text("LEVELS", source, "",
                "A level file, a folder or a zip of them, - for standard input, or a bundled collection such "
                "as starter",
                need);
    addEncoding(syntax, options.encoding);
    addLegend(syntax, options.legend);
}

Result<Collection> LevelsInput::load(UsesText usesText) const {
    Diagnostics diagnostics;
    Result<Collection> collection = loadLevels(source, options, diagnostics);
    report(diagnostics, usesText);
    return collection;
}

Result<LevelDocument> LevelsInput::open() const {
    if (Diagnostics toldAlready; isLevelFolder(source)) {
        SKN_TRY(collection, load());
        return LevelDocument::open(writeSok(collection), {}, source, toldAlready);
    }
    SKN_TRY(bytes, readLevelSource(source));
    Diagnostics diagnostics;
    Result<LevelDocument> document =
        LevelDocument::open(bytes, options, levelSourceName(source), diagnostics);
    report(diagnostics);
    return document;
}

void SkinInput::describe(Syntax& syntax, Need need) {
    syntax.text("SKIN", name, "", skinHelp, need);
    addEncoding(syntax, options.encoding);
    addGrid(syntax, options.grid);
}

void SkinInput::describeAsOption(Syntax& syntax) {
    syntax.text("--skin", name, "SKIN", skinHelp);
    describeReading(syntax);
}

void SkinInput::describeReading(Syntax& syntax) {
    syntax.text("--skin-encoding", options.encoding, "NAME", "The text encoding of that skin");
    addGrid(syntax, options.grid);
}

Result<LoadedSkin> SkinInput::loadToDraw(UsesText usesText) const {
    Diagnostics diagnostics;
    Result<LoadedSkin> loaded = loadDrawableSkin(name, options, diagnostics);
    report(diagnostics, usesText);
    return loaded;
}

Result<LoadedSkin> SkinInput::loadToCopy(UsesText usesText) const {
    SKN_TRY(loaded, loadToDraw(usesText));
    if (!allowOutside)
        SKN_CHECK(loaded.refuseOutsideImages());
    return std::move(loaded);
}

void ArtInput::describe(Syntax& syntax) {
    syntax.text("SOURCE", path, "",
                "A sheet, an animation, an atlas, an Aseprite file, a Tiled .tsx, a folder or a zip",
                Need::Required);
    const std::string gap = fmt::format("a number from 0 to {}", limits::tileSide);
    addForEachSource(syntax,
                     {.name = "--cell",
                      .kind = "[NAME=]PX|WxH",
                      .help = "The size of a sheet's cells; guessed if it is clear",
                      .expected = "a size such as 32 or 32x48"},
                     cells, parseCell);
    addForEachSource(
        syntax, {.name = "--margin", .kind = "[NAME=]PX", .help = "Around a sheet's cells", .expected = gap},
        margins, parseGap);
    addForEachSource(
        syntax,
        {.name = "--spacing", .kind = "[NAME=]PX", .help = "Between a sheet's cells", .expected = gap},
        spacings, parseGap);
    addEncoding(syntax, encoding);
}

Result<std::vector<ArtSource>> ArtInput::load(const QStringList& further) const {
    const QStringList paths = QStringList(path) + further;
    QStringList names;
    for (const QString& each : paths)
        names << sourceNameOf(each).toLower();
    SKN_CHECK(requireNamedSources("--cell", cells, names));
    SKN_CHECK(requireNamedSources("--margin", margins, names));
    SKN_CHECK(requireNamedSources("--spacing", spacings, names));
    std::vector<ArtSource> sources;
    std::optional<SheetGrid> firstGrid;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        const QString& name = names[index];
        const SliceOptions options{valueFor(cells, name), valueFor(margins, name).value_or(0),
                                   valueFor(spacings, name).value_or(0), encoding};
        const bool isForAll = options.cell && !cells.contains(name) && !further.isEmpty();
        Diagnostics diagnostics;
        SKN_TRY(source, (isForAll ? loadAmongOthers : loadArt)(paths[index], options, diagnostics));
        report(diagnostics);
        if (!options.cell && firstGrid)
            cutLike(source, {firstGrid->cell, valueFor(margins, name).value_or(firstGrid->margin),
                             valueFor(spacings, name).value_or(firstGrid->spacing)});
        if (!options.cell && source.grid && source.kind == ArtSource::Kind::Sheet)
            noteGuessedGrid(source, *source.grid, further.isEmpty());
        if (!firstGrid)
            firstGrid = source.grid;
        sources.push_back(std::move(source));
    }
    return sources;
}

} // namespace skn
