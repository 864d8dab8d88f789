#include "authoring/convert.hpp"
#include "cli/commands.hpp"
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

/// Something of each format that can be written, such as its name.
std::string listOfFormats(QString (*field)(const SkinFormat&), const char* separator) {
    QStringList fields;
    for (const SkinFormat* format : writableFormats())
        fields << field(*format);
    return fields.join(separator).toStdString();
}

std::string formatNames() {
    return listOfFormats([](const SkinFormat& format) { return QString(format.name); }, "|");
}

std::string formatExtensions() {
    return listOfFormats(
               [](const SkinFormat& format) {
                   return qformat(".{} ({})", format.writtenExtensions().join(" or ."), format.label);
               },
               ", ") +
           ", or .zip (the skin with a preview and its credit)";
}

Failure unknownFormat() {
    return wrongUsage(
        qformat("the format to write is not known; expected --to {}, or a name after -o that ends in {}",
                formatNames(), formatExtensions()));
}

class ConvertCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        skin_.describe(syntax);
        output_.describe(syntax, formatExtensions());
        syntax.text("--to", format_, formatNames(), "By default the format of OUT's extension");
        addTile(syntax, tile_);
        syntax.text(
            "--levels", levels_.source, "LEVELS",
            "For Tiled: write a map of a level too. OUT may then be a .tmx, or a .tmj with the set in it");
        addLegend(syntax, levels_.options.legend);
        addOneLevel(syntax, level_);
        addAllowOutside(syntax, skin_.allowOutside);
        syntax.examples({"convert warehouse --tile 64 -o sheet.png", "convert sheet.png -o sheet.skn",
                         "convert my.skn -o my.zip", "convert pixel -o pixel.tsx --levels starter --level 3",
                         "convert pixel -o map.tmj --levels starter", "convert warehouse -o atlas.json"});
    }

    Result<ExitCode> run() const override {
        SKN_TRY(format, targetFormat());
        SKN_TRY(loaded, skin_.loadToCopy());
        SKN_TRY(tileSize, chooseTileSize(loaded.skin, tile_));
        Diagnostics diagnostics;
        const auto convert = namesZip() ? zipToShare : convertSkin;
        const Result<FileSet> files = levels_.source.isEmpty()
                                          ? convert(loaded, *format, tileSize, output_.path, diagnostics)
                                          : mapFiles(loaded.skin, tileSize, diagnostics);
        Claim claim = skinClaim(output_, loaded, *format);
        claim.inputs << levels_.source;
        return writeSkinFiles(files, diagnostics, claim);
    }

private:
    bool namesZip() const { return extensionOf(output_.path) == "zip"; }

    /// Whether -o names a map rather than a tile set. Programmers often keep Tiled's JSON maps as .json.
    bool namesMap() const {
        const QString extension = extensionOf(output_.path);
        return extension == "tmx" || extension == "tmj" ||
               (extension == "json" && formatNamed(format_.toLower()) == &tiledFormat());
    }

    Result<const SkinFormat*> targetFormat() const {
        const bool isMap = namesMap();
        const SkinFormat* implied =
            isMap ? &tiledFormat() : formatWrittenAs(namesZip() ? "skn" : extensionOf(output_.path));
        const SkinFormat* format = format_.isEmpty() ? implied : formatNamed(format_.toLower());
        if (format == nullptr || format->write == nullptr)
            return unknownFormat();
        if ((!levels_.source.isEmpty() || level_) &&
            (!format->holds(Feature::Maps) || levels_.source.isEmpty()))
            return wrongUsage(
                "--levels and --level make a map, so they need each other and the tiled format");
        if (isMap && levels_.source.isEmpty())
            return wrongUsage(
                qformat("-o is {}, which is a Tiled map; expected --levels, or a name that ends in .{}",
                        quoted(output_.path), format->extension()));
        // A zip holds only what opens again as a skin.
        if (!isMap && (!namesZip() || format->read == nullptr))
            SKN_CHECK(refuseMisleadingName(output_.path, format->writtenExtensions()));
        return format;
    }

    /// A level's map with its tile set, of which -o names one.
    Result<FileSet> mapFiles(const Skin& source, QSize tileSize, Diagnostics& diagnostics) const {
        SKN_TRY(collection, levels_.load());
        SKN_TRY(level, selectOneLevel(collection, level_));
        SKN_CHECK(requireBoard(*level, collection.file));
        SKN_TRY(skin, resizedSkin(source, tileSize));
        const QString& output = output_.path;
        const bool isMap = namesMap();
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

    SkinInput skin_;
    OutputOption output_;
    QString format_;
    std::optional<int> tile_;
    LevelsInput levels_;
    std::optional<QString> level_;
};

} // namespace

std::unique_ptr<Command> convertCommand() {
    return std::make_unique<ConvertCommand>();
}

} // namespace skn
