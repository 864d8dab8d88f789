#include "authoring/tile_folder.hpp"
#include "cli/commands.hpp"
#include "cli/skin_output.hpp"
#include "formats/skn/skn_format.hpp"

namespace skn {

Result<ExitCode> buildCommand(const Arguments& arguments) {
    SKN_CHECK(checkOutputName(arguments.output, sknFormat()));
    Diagnostics diagnostics;
    const auto files = readTileFolder(arguments.files.front(), arguments.encoding, diagnostics)
                           .and_then([&](TileFolder folder) {
                               applyDescription(arguments, folder.skin.description);
                               return sknFileOf(folder, arguments.output, diagnostics);
                           })
                           .and_then(&SknFile::files);
    return writeSkinFiles(files, diagnostics, {.kind = OutputKind::Skin, .force = arguments.force});
}

} // namespace skn
