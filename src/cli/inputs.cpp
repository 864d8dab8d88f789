#include "cli/inputs.hpp"

#include "authoring/building.hpp"
#include "formats/common/sheet_layout.hpp"
#include "formats/skin_files.hpp"
#include "io/limits.hpp"
#include "levels/level_files.hpp"

namespace skn {
namespace {

constexpr const char* skinHelp = "A skin file in any format, or a name that `sknkit skins` lists";

std::optional<QSize> parseCell(const QString& text) {
    const std::optional<QSize> cell =
        sheet::parseGrid(text.contains('x', Qt::CaseInsensitive) ? text : text + 'x' + text);
    return cell && std::max(cell->width(), cell->height()) <= limits::pictureSide ? cell : std::nullopt;
}

} // namespace

void LevelsInput::describe(Syntax& syntax, Need need) {
    syntax.text("LEVELS", source, "",
                "A level file, - for standard input, or a bundled collection such as starter", need);
    addEncoding(syntax, options.encoding);
    addLegend(syntax, options.legend);
}

Result<Collection> LevelsInput::load(UsesText usesText) const {
    Diagnostics diagnostics;
    Result<Collection> collection = loadLevels(source, options, diagnostics);
    report(diagnostics, usesText);
    return collection;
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
    syntax.text("SOURCE", path, "", "A sheet, an atlas (XML or JSON), a Tiled .tsx, a folder or a zip",
                Need::Required);
    syntax.parsed("--cell", options.cell, parseCell, "PX|WxH", "a size such as 32 or 32x48",
                  "The size of a sheet's cells; guessed if it is clear");
    syntax.number("--margin", options.margin, "PX", 0, limits::tileSide, "Around a sheet's cells");
    syntax.number("--spacing", options.spacing, "PX", 0, limits::tileSide, "Between a sheet's cells");
    addEncoding(syntax, options.encoding);
}

Result<ArtSource> ArtInput::load() const {
    Diagnostics diagnostics;
    SKN_TRY(source, loadArt(path, options, diagnostics));
    report(diagnostics);
    SKN_CHECK(requireSprites(source));
    if (const std::optional<SheetGrid>& grid = source.grid;
        source.kind == ArtSource::Kind::Sheet && !options.cell)
        note(qformat("the sheet seems to have {} cells of {} px{}; if not, give --cell",
                     grid->countIn(source.sheet.size()), grid->cell.width(),
                     grid->spacing > 0
                         ? qformat(", with margin {} and spacing {}", grid->margin, grid->spacing)
                         : ""));
    return std::move(source);
}

} // namespace skn
