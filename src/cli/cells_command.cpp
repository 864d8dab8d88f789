#include "authoring/building.hpp"
#include "authoring/sprite_index.hpp"
#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/qt_startup.hpp"
#include "export/picture_writer.hpp"
#include "skin/pixels.hpp"
#include "slicing/survey.hpp"

#include <QJsonArray>

namespace skn {
namespace {

/// Nothing if the sprite is not loaded, since the source is too large.
Result<std::optional<bool>> isEmptySprite(const ArtSprite& sprite, const SpriteSurvey& survey) {
    SKN_CHECK(survey.size);
    if (!survey.mayBeShown)
        return std::nullopt;
    SKN_TRY(image, sprite.load());
    return isInvisible(image);
}

QJsonObject spriteJson(const ArtSprite& sprite, const SpriteSurvey& survey) {
    QJsonObject object{{"name", sprite.name}, {"other_names", QJsonArray::fromStringList(sprite.aliases)}};
    if (sprite.cell) {
        object["column"] = sprite.cell->x();
        object["row"] = sprite.cell->y();
    }
    if (!sprite.area.isEmpty()) {
        object["x"] = sprite.area.x();
        object["y"] = sprite.area.y();
    }
    if (const auto empty = isEmptySprite(sprite, survey)) {
        object["width"] = survey.size->width();
        object["height"] = survey.size->height();
        if (empty->has_value())
            object["empty"] = **empty;
    } else {
        object["error"] = empty.error().message;
    }
    return object;
}

QJsonObject artJson(const ArtSource& source) {
    constexpr std::array kinds{"sheet", "atlas", "tileset", "folder"};
    QJsonArray sprites;
    std::ranges::transform(source.sprites, surveySprites(source), std::back_inserter(sprites), spriteJson);
    QJsonObject object{{"kind", kinds[static_cast<std::size_t>(source.kind)]}, {"sprites", sprites}};
    if (const std::optional<SheetGrid>& grid = source.grid) {
        const QSize count = grid->countIn(source.sheet.size());
        object["grid"] = QJsonObject{{"columns", count.width()},         {"rows", count.height()},
                                     {"cell_width", grid->cell.width()}, {"cell_height", grid->cell.height()},
                                     {"margin", grid->margin},           {"spacing", grid->spacing}};
    }
    return object;
}

void printSprites(const ArtSource& source) {
    const std::vector<SpriteSurvey> surveys = surveySprites(source);
    for (std::size_t index = 0; index < surveys.size(); ++index) {
        const ArtSprite& sprite = source.sprites[index];
        const auto empty = isEmptySprite(sprite, surveys[index]);
        const QString about =
            empty ? qformat("{}{}", *surveys[index].size, empty->value_or(false) ? ", empty" : "")
                  : empty.error().message;
        printLine(qformat("{:<32} {}  {}", sprite.name, about, sprite.aliases.join(' ')).trimmed());
    }
}

class CellsCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        art_.describe(syntax);
        output_.describe(syntax, "Draw them, labelled, as png, jpg, webp or bmp", Need::Optional);
        addJson(syntax, json_);
        addAllowOutside(syntax, allowOutside_);
        syntax.examples({"cells sheet.png -o cells.png", "cells sprites.xml --json"});
    }

    Result<ExitCode> run() const override {
        const std::optional<PictureType> type = pictureTypeOf(output_.path);
        if (!output_.path.isEmpty() && (!type || type == PictureType::Svg))
            return wrongUsage(qformat("-o is {}; expected a name that ends in .png, .jpg, .webp or .bmp",
                                      quoted(output_.path)));
        if (output_.isStandardOutput() && json_)
            return wrongUsage("the picture and the JSON cannot both go to standard output");
        SKN_TRY(sources, art_.load());
        const ArtSource& source = sources.front();
        SKN_CHECK(requireSprites(source));
        if (type) {
            if (!allowOutside_)
                SKN_CHECK(refuseOutsideFiles(source.path, source.inputs));
            const auto application = startTextDrawing();
            SKN_TRY(index, drawSpriteIndex(source));
            SKN_CHECK(writeImage(output_.path, index, *type, Claim::ofPicture(source.inputs, output_.force)));
        }
        if (json_)
            printJson(artJson(source));
        else if (!type)
            printSprites(source);
        return ExitCode::Done;
    }

private:
    ArtInput art_;
    OutputOption output_;
    bool json_ = false;
    bool allowOutside_ = false;
};

} // namespace

std::unique_ptr<Command> cellsCommand() {
    return std::make_unique<CellsCommand>();
}

} // namespace skn
