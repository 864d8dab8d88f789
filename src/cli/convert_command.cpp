#include "authoring/convert.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/level_selection.hpp"
#include "cli/skin_output.hpp"
#include "export/tiled_map.hpp"
#include "formats/losses.hpp"
#include "formats/tiled/tiled_format.hpp"
#include "io/files.hpp"
#include "levels/level_files.hpp"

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

/// Whether -o names a map rather than a tile set. Programmers often keep Tiled's JSON maps as .json.
bool namesMap(const Arguments& arguments) {
    const QString extension = extensionOf(arguments.output);
    return extension == "tmx" || extension == "tmj" ||
           (extension == "json" && formatNamed(arguments.format.toLower()) == &tiledFormat());
}

Result<const SkinFormat*> targetFormat(const Arguments& arguments) {
    const bool isMap = namesMap(arguments);
    const SkinFormat* implied = isMap ? &tiledFormat() : formatWrittenAs(extensionOf(arguments.output));
    const SkinFormat* format = arguments.format.isEmpty() ? implied : formatNamed(arguments.format.toLower());
    if (format == nullptr || format->write == nullptr)
        return unknownFormat();
    if ((!arguments.levels.isEmpty() || arguments.level) &&
        (!format->holds(Feature::Maps) || arguments.levels.isEmpty()))
        return wrongUsage("--levels and --level make a map, so they need each other and the tiled format");
    if (isMap && arguments.levels.isEmpty())
        return wrongUsage(
            qformat("-o is {}, which is a Tiled map; expected --levels, or a name that ends in .{}",
                    quoted(arguments.output), format->extension()));
    if (!isMap)
        SKN_CHECK(checkOutputName(arguments.output, *format));
    return format;
}

/// A level's map with its tile set, of which -o names one.
Result<FileSet> mapFiles(const Arguments& arguments, const Skin& source, QSize tileSize,
                         Diagnostics& diagnostics) {
    SKN_TRY(collection, levelsArgument({.levels = arguments.levels}));
    SKN_TRY(level, selectOneLevel(collection, arguments.level));
    SKN_CHECK(requireBoard(*level, collection.file));
    SKN_TRY(skin, resizedSkin(source, tileSize));
    const QString& output = arguments.output;
    const bool isMap = namesMap(arguments);
    if (isMap && extensionOf(output) != "tmx") {
        warnOfLosses(skin, tiledFormat(), output, diagnostics);
        return tiledJsonMapFiles(*level, skin, output);
    }
    const QString other = pathBeside(output, stemOf(output) + (isMap ? ".tsx" : ".tmx"));
    const QString tileSetPath = isMap ? other : output;
    SKN_TRY(files, skinFiles(skin, tiledFormat(), tileSetPath, diagnostics));
    files.insert(files.begin(),
                 {isMap ? output : other, tiledMapOf(*level, skin, QFileInfo(tileSetPath).fileName())});
    return files;
}

} // namespace

Result<ExitCode> convertCommand(const Arguments& arguments) {
    SKN_TRY(format, targetFormat(arguments));
    SKN_TRY(loaded, skinArgument(arguments));
    SKN_TRY(tileSize, chooseTileSize(loaded.skin, arguments.tile));
    Diagnostics diagnostics;
    const Result<FileSet> files = arguments.levels.isEmpty()
                                      ? convertSkin(loaded, *format, tileSize, arguments.output, diagnostics)
                                      : mapFiles(arguments, loaded.skin, tileSize, diagnostics);
    return writeSkinFiles(files, diagnostics, skinClaim(arguments, loaded, *format));
}

} // namespace skn
