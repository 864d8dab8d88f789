#include "cli/art_argument.hpp"

#include "authoring/building.hpp"
#include "cli/console.hpp"

namespace skn {

Result<ArtSource> artArgument(const Arguments& arguments) {
    Diagnostics diagnostics;
    SKN_TRY(source, loadArt(arguments.files.front(), arguments.slicing, diagnostics));
    report(diagnostics);
    SKN_CHECK(requireSprites(source));
    if (const std::optional<SheetGrid>& grid = source.grid;
        source.kind == ArtSource::Kind::Sheet && !arguments.slicing.cell)
        note(qformat("the sheet seems to have {} cells of {} px{}; if not, give --cell",
                     grid->countIn(source.sheet.size()), grid->cell.width(),
                     grid->spacing > 0
                         ? qformat(", with margin {} and spacing {}", grid->margin, grid->spacing)
                         : ""));
    return std::move(source);
}

} // namespace skn
