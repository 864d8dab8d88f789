#include "authoring/capture.hpp"
#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/level_selection.hpp"
#include "cli/skin_output.hpp"
#include "formats/skin_files.hpp"
#include "formats/skn/skn_format.hpp"
#include "io/files.hpp"
#include "io/images.hpp"
#include "skin/scaling.hpp"

namespace skn {

Result<ExitCode> captureCommand(const Arguments& arguments) {
    SKN_CHECK(checkOutputName(arguments.output, sknFormat()));
    SKN_TRY(collection, levelsArgument(arguments, UsesText::No));
    SKN_TRY(level, selectOneLevel(collection, arguments.level));
    const QString& path = arguments.files.front();
    Diagnostics diagnostics;
    SKN_TRY(captured, readImage(path).and_then([&](const QImage& screenshot) {
        return captureSkin(screenshot, level->board, {path}, diagnostics);
    }));
    SKN_TRY(tileSize, chooseTileSize(captured, arguments.tile));
    SKN_TRY(skin, resizedSkin(captured, tileSize));
    skin.description.title = stemOf(arguments.output);
    applyDescription(arguments, skin.description);
    const Result<FileSet> files = skinFiles(skin, sknFormat(), arguments.output, diagnostics);
    return writeSkinFiles(
        files, diagnostics,
        {.kind = OutputKind::Skin, .inputs = {path, arguments.levels}, .force = arguments.force});
}

} // namespace skn
