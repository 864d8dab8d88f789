#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/level_selection.hpp"
#include "export/animation/animation_files.hpp"
#include "export/marks.hpp"
#include "export/output_names.hpp"
#include "levels/move_text.hpp"

namespace skn {

Result<ExitCode> animateCommand(const Arguments& arguments) {
    const std::optional<AnimationType> type = animationTypeOf(arguments.output);
    if (!type)
        return wrongUsage(
            qformat("-o is {}; expected a name that ends in .gif or .apng", quoted(arguments.output)));
    SKN_TRY(collection, levelsArgument(arguments, UsesText::No));
    SKN_TRY(level, selectOneLevel(collection, arguments.level));
    const Place source{collection.file, level->line};
    if (!arguments.moves && level->firstSolution() == nullptr)
        return fail(Code::NoSolution, source,
                    qformat("level {} has no saved solution; give the moves with --moves", level->number));
    SKN_TRY(played, playMoves(arguments.moves ? arguments.moves->toStdString() : level->firstSolution()->lurd,
                              level->board, source));
    SKN_TRY(loaded, skinOption(arguments));
    SKN_TRY(tileSize, chooseTileSize(loaded.skin, arguments.tile));

    const Pace pace = arguments.pace.playable();
    if (pace != arguments.pace)
        note(qformat("no frame may be under 20 ms, so this has --speed {} and --steps {}",
                     pace.movesPerSecond, pace.framesPerMove));
    const TileSet tiles(loaded.skin, tileSize);
    ProgressBar bar;
    SKN_CHECK(writeAnimation(OutputNames(arguments.output).pathFor(*level), *type,
                             {level->board, played.moves, tiles, pace, arguments.backdrop},
                             pictureClaim(loaded.files() << arguments.levels, arguments.force), source,
                             bar.callback()));
    return ExitCode::Done;
}

} // namespace skn
