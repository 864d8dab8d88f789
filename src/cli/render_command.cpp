#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/level_selection.hpp"
#include "export/level_pictures.hpp"
#include "export/marks.hpp"
#include "export/output_names.hpp"
#include "levels/level_files.hpp"

namespace skn {
namespace {

Result<std::vector<const Level*>> levelsToRender(const Collection& collection, const Arguments& arguments) {
    const bool many = hasNameField(arguments.output);
    if (!many && !arguments.level)
        return selectOneLevel(collection, std::nullopt).map([](const Level* level) {
            return std::vector{level};
        });
    SKN_TRY(levels, selectLevels(collection, arguments.level.value_or("all")));
    if (!many && levels.size() > 1)
        return wrongUsage(
            qformat("{} levels cannot go into one file; put {{n}} or {{title}} in -o, as in 'out/{{n}}.png'",
                    levels.size()));
    return std::move(levels);
}

void warnOfUnplayable(std::span<const Level* const> levels, const QString& file) {
    Diagnostics diagnostics;
    for (const Level* level : levels)
        if (const QString why = whyUnplayable(*level); !why.isEmpty() && level->fault.empty())
            diagnostics.warn(Code::Unplayable, {file, level->line},
                             qformat("level {} cannot be played: {}", level->number, why));
    report(diagnostics);
}

} // namespace

Result<ExitCode> renderCommand(const Arguments& arguments) {
    const std::optional<PictureType> type = pictureTypeOf(arguments.output);
    if (!type)
        return wrongUsage(qformat("-o is {}; expected a name that ends in .png, .jpg, .webp, .bmp or .svg",
                                  quoted(arguments.output)));
    if (const QString field = unknownNameField(arguments.output); !field.isEmpty())
        return wrongUsage(
            qformat("-o has the unknown field {}; expected {{n}}, {{n:4}} or {{title}}", field));
    const bool usesTitles = arguments.output.contains("{title}") || type == PictureType::Svg;
    SKN_TRY(collection, levelsArgument(arguments, usesTitles ? UsesText::Yes : UsesText::No));
    SKN_TRY(levels, levelsToRender(collection, arguments));
    SKN_TRY(loaded, skinOption(arguments));
    SKN_TRY(tileSize, chooseTileSize(loaded.skin, arguments.tile));
    warnOfUnplayable(levels, collection.file);

    const TileSet tiles(loaded.skin, tileSize, arguments.filter);
    const PictureOptions options{.pattern = arguments.output,
                                 .type = *type,
                                 .compression = arguments.compression,
                                 .marginCells = arguments.margin,
                                 .backdrop = arguments.backdrop,
                                 .moves = arguments.moves.value_or("").toStdString(),
                                 .jobs = arguments.jobs,
                                 .claim = pictureClaim(loaded.files() << arguments.levels, arguments.force)};
    ProgressBar bar;
    return finishBatch(writeLevelPictures(levels, collection.file, tiles, options, bar.callback()));
}

} // namespace skn
