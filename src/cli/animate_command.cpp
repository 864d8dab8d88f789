#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/level_selection.hpp"
#include "export/animation/animation_files.hpp"
#include "export/output_names.hpp"
#include "levels/move_text.hpp"

namespace skn {
namespace {

class AnimateCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        levels_.describe(syntax);
        output_.describe(syntax, "A gif or apng file");
        skin_.describeAsOption(syntax);
        addOneLevel(syntax, level_);
        syntax.text("--moves", moves_, "LURD", "By default the level's first saved solution");
        addTile(syntax, tile_);
        addBackdrop(syntax, backdrop_);
        syntax.number("--speed", pace_.movesPerSecond, "MOVES_PER_S", 0.1, 1000.0, "By default 8");
        syntax.number("--steps", pace_.framesPerMove, "FRAMES_PER_MOVE", 1, 1000, "By default 4");
        syntax.examples({"animate starter --level 6 --tile 48 -o solution.gif",
                         "animate starter --moves 3R --speed 2 -o start.apng"});
    }

    Result<ExitCode> run() const override {
        const std::optional<AnimationType> type = animationTypeOf(output_.path);
        if (!type)
            return wrongUsage(
                qformat("-o is {}; expected a name that ends in .gif or .apng", quoted(output_.path)));
        SKN_TRY(collection, levels_.load(UsesText::No));
        SKN_TRY(level, selectOneLevel(collection, level_));
        const Place source{collection.file, level->line};
        if (!moves_ && level->firstSolution() == nullptr)
            return fail(
                Code::NoSolution, source,
                qformat("level {} has no saved solution; give the moves with --moves", level->number));
        SKN_TRY(played, playMoves(moves_ ? moves_->toStdString() : level->firstSolution()->lurd, level->board,
                                  source));
        SKN_TRY(loaded, skin_.loadToDraw(UsesText::No));
        SKN_TRY(tileSize, chooseTileSize(loaded.skin, tile_));

        const Pace pace = pace_.playable();
        if (pace != pace_)
            note(qformat("no frame may be under 20 ms, so this has --speed {} and --steps {}",
                         pace.movesPerSecond, pace.framesPerMove));
        const TileSet tiles(loaded.skin, tileSize);
        ProgressBar bar;
        SKN_CHECK(writeAnimation(OutputNames(output_.path).pathFor(*level), *type,
                                 {level->board, played.moves, tiles, pace, backdrop_},
                                 Claim::ofPicture(loaded.files() << levels_.source, output_.force), source,
                                 bar.callback()));
        return ExitCode::Done;
    }

private:
    LevelsInput levels_;
    OutputOption output_;
    SkinInput skin_;
    std::optional<QString> level_;
    std::optional<QString> moves_;
    std::optional<int> tile_;
    Backdrop backdrop_ = Backdrop::Skin;
    Pace pace_;
};

} // namespace

std::unique_ptr<Command> animateCommand() {
    return std::make_unique<AnimateCommand>();
}

} // namespace skn
