#include "authoring/sprite_index.hpp"
#include "cli/art_argument.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/qt_startup.hpp"
#include "export/marks.hpp"
#include "export/picture_writer.hpp"
#include "skin/pixels.hpp"

#include <QJsonArray>

namespace skn {
namespace {

QJsonObject spriteJson(const ArtSprite& sprite) {
    QJsonObject object{{"name", sprite.name}, {"other_names", QJsonArray::fromStringList(sprite.aliases)}};
    if (sprite.cell) {
        object["column"] = sprite.cell->x();
        object["row"] = sprite.cell->y();
    }
    if (!sprite.area.isEmpty()) {
        object["x"] = sprite.area.x();
        object["y"] = sprite.area.y();
    }
    if (const Result<QImage> image = sprite.load()) {
        object["width"] = image->width();
        object["height"] = image->height();
        object["empty"] = isInvisible(*image);
    } else {
        object["error"] = image.error().message;
    }
    return object;
}

QJsonObject artJson(const ArtSource& source) {
    constexpr std::array kinds{"sheet", "atlas", "tileset", "folder"};
    QJsonArray sprites;
    std::ranges::transform(source.sprites, std::back_inserter(sprites), spriteJson);
    QJsonObject object{{"kind", kinds[static_cast<std::size_t>(source.kind)]}, {"sprites", sprites}};
    if (const std::optional<SheetGrid>& grid = source.grid) {
        const QSize count = grid->countIn(source.sheet.size());
        object["grid"] = QJsonObject{{"columns", count.width()},         {"rows", count.height()},
                                     {"cell_width", grid->cell.width()}, {"cell_height", grid->cell.height()},
                                     {"margin", grid->margin},           {"spacing", grid->spacing}};
    }
    return object;
}

void printSprite(const ArtSprite& sprite) {
    const Result<QImage> image = sprite.load();
    const QString about =
        image ? qformat("{}{}", image->size(), isInvisible(*image) ? ", empty" : "") : image.error().message;
    printLine(qformat("{:<32} {}  {}", sprite.name, about, sprite.aliases.join(' ')).trimmed());
}

} // namespace

Result<ExitCode> cellsCommand(const Arguments& arguments) {
    const std::optional<PictureType> type = pictureTypeOf(arguments.output);
    if (!arguments.output.isEmpty() && (!type || type == PictureType::Svg))
        return wrongUsage(qformat("-o is {}; expected a name that ends in .png, .jpg, .webp or .bmp",
                                  quoted(arguments.output)));
    if (arguments.output == "-" && arguments.json)
        return wrongUsage("the picture and the JSON cannot both go to standard output");
    SKN_TRY(source, artArgument(arguments));
    if (type) {
        const auto application = startTextDrawing();
        SKN_TRY(index, drawSpriteIndex(source));
        SKN_CHECK(writeImage(arguments.output, index, *type, pictureClaim(source.inputs, arguments.force)));
    }
    if (arguments.json)
        printJson(artJson(source));
    else if (!type)
        std::ranges::for_each(source.sprites, printSprite);
    return ExitCode::Done;
}

} // namespace skn
