#include "authoring/convert.hpp"
#include "authoring/helpers.hpp"
#include "authoring/tile_folder.hpp"
#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "formats/losses.hpp"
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
    warnOfLosses(loaded.skin, *formatNamed("skn"), folder, diagnostics);
    const FileSet files = tileFolderFiles(loaded.skin, folder, diagnostics);
    SKN_CHECK(refuseInput(files.back().path, loaded.files()));
    return files;
}

} // namespace

Result<ExitCode> packCommand(const Arguments& arguments) {
    SKN_CHECK(checkOutputName(arguments.output, *formatNamed("skn")));
    SKN_TRY(loaded, skinArgument(arguments, UsesText::No));
    Diagnostics diagnostics;
    return writeResult(
        convertSkin(loaded, *formatNamed("skn"), loaded.skin.tileSize, arguments.output, diagnostics),
        diagnostics, loaded.files());
}

Result<ExitCode> unpackCommand(const Arguments& arguments) {
    SKN_CHECK(checkOutputName(arguments.output, *formatNamed("skn")));
    SKN_TRY(loaded, skinArgument(arguments, arguments.tiles ? UsesText::Yes : UsesText::No));
    Diagnostics diagnostics;
    return writeResult(
        (arguments.tiles ? unpackedTiles : unpackedFiles)(loaded, arguments.output, diagnostics), diagnostics,
        loaded.files());
}

} // namespace skn
