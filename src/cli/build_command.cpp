#include "authoring/tile_folder.hpp"
#include "cli/commands.hpp"
#include "cli/inputs.hpp"

namespace skn {

Result<ExitCode> buildCommand(const Arguments& arguments) {
    SKN_CHECK(checkOutputName(arguments.output, *formatNamed("skn")));
    Diagnostics diagnostics;
    const auto files =
        readTileFolder(arguments.files.front(), arguments.encoding, diagnostics).and_then([&](Skin skin) {
            applyDescription(arguments, skin.description);
            return skinFiles(skin, *formatNamed("skn"), arguments.output, diagnostics);
        });
    return writeResult(files, diagnostics, {});
}

} // namespace skn
