#include "authoring/convert.hpp"
#include "authoring/packing.hpp"
#include "authoring/tile_folder.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/skin_output.hpp"
#include "formats/losses.hpp"
#include "formats/skn/skn_format.hpp"
#include "io/files.hpp"

namespace skn {
namespace {

Result<FileSet> unpackedFiles(const LoadedSkin& loaded, const QString& path, Diagnostics& diagnostics) {
    SKN_TRY(original, asSknFile(loaded, path, diagnostics));
    SknFile file = original.savedAs(path);
    SKN_CHECK(unpack(file));
    return file.files();
}

Result<FileSet> unpackedTiles(const LoadedSkin& loaded, const QString& output, Diagnostics& diagnostics) {
    if (output == "-" || output.isEmpty())
        return wrongUsage("--tiles writes many files; expected a folder after -o");
    const QString folder = extensionOf(output) == "skn" ? pathBeside(output, stemOf(output)) : output;
    warnOfLosses(loaded.skin, sknFormat(), folder, diagnostics);
    return tileFolderFiles(loaded, folder, diagnostics);
}

} // namespace

Result<ExitCode> packCommand(const Arguments& arguments) {
    SKN_CHECK(checkOutputName(arguments.output, sknFormat()));
    SKN_TRY(loaded, skinArgument(arguments, UsesText::No));
    Diagnostics diagnostics;
    return writeSkinFiles(
        convertSkin(loaded, sknFormat(), loaded.skin.tileSize, arguments.output, diagnostics), diagnostics,
        skinClaim(arguments, loaded, sknFormat()));
}

Result<ExitCode> unpackCommand(const Arguments& arguments) {
    SKN_CHECK(checkOutputName(arguments.output, sknFormat()));
    SKN_TRY(loaded, skinArgument(arguments, arguments.tiles ? UsesText::Yes : UsesText::No));
    Diagnostics diagnostics;
    return writeSkinFiles(
        (arguments.tiles ? unpackedTiles : unpackedFiles)(loaded, arguments.output, diagnostics), diagnostics,
        skinClaim(arguments, loaded, sknFormat()));
}

} // namespace skn
