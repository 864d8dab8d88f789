#include "authoring/capture.hpp"
#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/level_selection.hpp"
#include "cli/skin_output.hpp"
#include "formats/skin_files.hpp"
#include "formats/skn/skn_format.hpp"
#include "io/files.hpp"
#include "io/images.hpp"
#include "skin/scaling.hpp"

namespace skn {
namespace {

class CaptureCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        syntax.text("PICTURE", picture_, "", "A screenshot of the level at its start", Need::Required);
        syntax.text("--levels", levels_.source, "LEVELS", "The level file or bundled collection",
                    Need::Required);
        addEncoding(syntax, levels_.options.encoding);
        addLegend(syntax, levels_.options.legend);
        addOneLevel(syntax, level_);
        addTile(syntax, tile_);
        description_.describe(syntax);
        output_.describe(syntax, "A .skn file");
        syntax.examples({"capture shot.png --levels levels.sok --level 3 -o mine.skn"});
    }

    Result<ExitCode> run() const override {
        SKN_CHECK(checkOutputName(output_.path, sknFormat()));
        SKN_TRY(collection, levels_.load(UsesText::No));
        SKN_TRY(level, selectOneLevel(collection, level_));
        SKN_TRY(screenshot, readImage(picture_));
        Diagnostics diagnostics;
        SKN_TRY(captured, captureSkin(screenshot, level->board, {picture_}, diagnostics));
        SKN_TRY(tileSize, chooseTileSize(captured, tile_));
        SKN_TRY(skin, resizedSkin(captured, tileSize));
        skin.description.title = stemOf(output_.path);
        description_.applyTo(skin.description);
        const Result<FileSet> files = skinFiles(skin, sknFormat(), output_.path, diagnostics);
        return writeSkinFiles(
            files, diagnostics,
            {.kind = OutputKind::Skin, .inputs = {picture_, levels_.source}, .force = output_.force});
    }

private:
    QString picture_;
    LevelsInput levels_;
    std::optional<QString> level_;
    std::optional<int> tile_;
    DescriptionOptions description_;
    OutputOption output_;
};

} // namespace

std::unique_ptr<Command> captureCommand() {
    return std::make_unique<CaptureCommand>();
}

} // namespace skn
