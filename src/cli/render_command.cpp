#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/level_selection.hpp"
#include "export/level_pictures.hpp"
#include "export/output_names.hpp"
#include "io/limits.hpp"
#include "levels/level_files.hpp"

namespace skn {
namespace {

void warnOfUnplayable(std::span<const Level* const> levels, const QString& file) {
    Diagnostics diagnostics;
    for (const Level* level : levels)
        if (const QString why = whyUnplayable(*level); !why.isEmpty() && level->fault.empty())
            diagnostics.warn(Code::Unplayable, {file, level->line},
                             qformat("level {} cannot be played: {}", level->number, why));
    report(diagnostics);
}

class RenderCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        levels_.describe(syntax);
        output_.describe(syntax, "A png, jpg, webp, bmp or svg file, or - for PNG on standard output.\n{n}, "
                                 "{n:4} and {title} stand for a level's number and title");
        skin_.describeAsOption(syntax);
        syntax.text("--level", levelList_, "LIST",
                    "7, 3-9, 1,4,10-12 or all; by default all if OUT has a field, else 1");
        addTile(syntax, tile_);
        syntax.choice("--filter", filter_,
                      {{"auto", Filter::Auto}, {"smooth", Filter::Smooth}, {"nearest", Filter::Nearest}},
                      "How tiles are scaled; auto keeps pixel art crisp");
        syntax.number("--margin", options_.marginCells, "CELLS", 0, limits::boardSide,
                      "Background around the board");
        addBackdrop(syntax, options_.backdrop);
        syntax.text("--moves", moves_, "LURD", "Draw the position after these moves");
        syntax.number("--jobs", options_.jobs, "N", 1, 1024,
                      "Pictures drawn at once; by default one for each core");
        syntax.choice("--compression", options_.compression,
                      {{"fast", Compression::Fast}, {"small", Compression::Small}},
                      "For PNG; by default fast");
        addAllowOutside(syntax, skin_.allowOutside);
        syntax.examples({"render starter --level 1 -o level.png",
                         "render levels.sok --skin pixel --tile 32 -o 'out/{n:3} {title}.png'",
                         "render starter --moves RR --background none -o position.svg"});
    }

    Result<ExitCode> run() const override {
        const std::optional<PictureType> type = pictureTypeOf(output_.path);
        if (!type)
            return wrongUsage(
                qformat("-o is {}; expected a name that ends in .png, .jpg, .webp, .bmp or .svg",
                        quoted(output_.path)));
        if (const QString field = unknownNameField(output_.path); !field.isEmpty())
            return wrongUsage(
                qformat("-o has the unknown field {}; expected {{n}}, {{n:4}} or {{title}}", field));
        const bool isSvg = type == PictureType::Svg;
        SKN_TRY(collection,
                levels_.load(isSvg || output_.path.contains("{title}") ? UsesText::Yes : UsesText::No));
        SKN_TRY(levels, levelsToRender(collection));
        // An SVG holds the whole background, however little of it shows.
        SKN_TRY(loaded, isSvg ? skin_.loadToCopy(UsesText::No) : skin_.loadToDraw(UsesText::No));
        SKN_TRY(tileSize, chooseTileSize(loaded.skin, tile_));
        warnOfUnplayable(levels, collection.file);

        const TileSet tiles(loaded.skin, tileSize, filter_);
        PictureOptions options = options_;
        options.pattern = output_.path;
        options.type = *type;
        options.moves = moves_.toStdString();
        options.claim = Claim::ofPicture(loaded.files() << levels_.source, output_.force);
        ProgressBar bar;
        return finishBatch(writeLevelPictures(levels, collection.file, tiles, options, bar.callback()));
    }

private:
    Result<std::vector<const Level*>> levelsToRender(const Collection& collection) const {
        const bool many = hasNameField(output_.path);
        if (!many && !levelList_)
            return selectOneLevel(collection, std::nullopt).map([](const Level* level) {
                return std::vector{level};
            });
        SKN_TRY(levels, selectLevels(collection, levelList_.value_or("all")));
        if (!many && levels.size() > 1)
            return wrongUsage(qformat(
                "{} levels cannot go into one file; put {{n}} or {{title}} in -o, as in 'out/{{n}}.png'",
                levels.size()));
        return std::move(levels);
    }

    LevelsInput levels_;
    OutputOption output_;
    SkinInput skin_;
    std::optional<QString> levelList_;
    std::optional<int> tile_;
    Filter filter_ = Filter::Auto;
    QString moves_;
    PictureOptions options_;
};

} // namespace

std::unique_ptr<Command> renderCommand() {
    return std::make_unique<RenderCommand>();
}

} // namespace skn
