#include "authoring/convert.hpp"
#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/level_selection.hpp"
#include "export/tiled_map.hpp"
#include "io/files.hpp"

#include <QFileInfo>

namespace skn {
namespace {

Result<const SkinFormat*> targetFormat(const Arguments& arguments) {
    const SkinFormat* format = arguments.format.isEmpty() ? formatWithExtension(extensionOf(arguments.output))
                                                          : formatNamed(arguments.format.toLower());
    if (format == nullptr)
        return wrongUsage("the format to write is not known; expected --to skn, common, jsoko or tiled, or a "
                          "name after -o that ends in .skn, .png, .ini or .tsx");
    if ((!arguments.levels.isEmpty() || arguments.level) &&
        (format != formatNamed("tiled") || arguments.levels.isEmpty()))
        return wrongUsage("--levels and --level make a map, so they need each other and the tiled format");
    SKN_CHECK(checkOutputName(arguments.output, *format));
    return format;
}

Result<FileContent> mapFile(const Arguments& arguments, const Skin& skin, QSize tileSize) {
    SKN_TRY(collection, levelsArgument({.levels = arguments.levels}));
    SKN_TRY(level, selectOneLevel(collection, arguments.level));
    SKN_TRY(resized, resizedSkin(skin, tileSize));
    return FileContent{pathBeside(arguments.output, stemOf(arguments.output) + ".tmx"),
                       tiledMapOf(*level, resized, QFileInfo(arguments.output).fileName())};
}

} // namespace

Result<ExitCode> convertCommand(const Arguments& arguments) {
    SKN_TRY(format, targetFormat(arguments));
    SKN_TRY(loaded, skinArgument(arguments));
    SKN_TRY(tileSize, chooseTileSize(loaded.skin, arguments.tile));
    Diagnostics diagnostics;
    Result<FileSet> files = convertSkin(loaded, *format, tileSize, arguments.output, diagnostics);
    if (files && !arguments.levels.isEmpty()) {
        SKN_TRY(map, mapFile(arguments, loaded.skin, tileSize));
        files->insert(files->begin(), map);
    }
    return writeResult(files, diagnostics, loaded.files() << arguments.levels);
}

} // namespace skn
