#include "authoring/convert.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/level_selection.hpp"
#include "cli/skin_output.hpp"
#include "export/tiled_map.hpp"
#include "io/files.hpp"

#include <QFileInfo>

namespace skn {
namespace {

Failure unknownFormat() {
    QStringList names;
    QStringList extensions;
    for (const SkinFormat* format : writableFormats()) {
        names << format->name;
        extensions << format->extension();
    }
    return wrongUsage(
        qformat("the format to write is not known; expected --to {}, or a name after -o that ends in .{}",
                names.join('|'), extensions.join(", .")));
}

Result<const SkinFormat*> targetFormat(const Arguments& arguments) {
    const SkinFormat* format = arguments.format.isEmpty() ? formatWrittenAs(extensionOf(arguments.output))
                                                          : formatNamed(arguments.format.toLower());
    if (format == nullptr || format->write == nullptr)
        return unknownFormat();
    if ((!arguments.levels.isEmpty() || arguments.level) &&
        (!format->holds(Feature::Maps) || arguments.levels.isEmpty()))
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
    return writeSkinFiles(files, diagnostics, skinClaim(arguments, loaded, *format));
}

} // namespace skn
