#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "export/gallery/gallery.hpp"
#include "export/site/site.hpp"
#include "skin/scaling.hpp"

namespace skn {
namespace {

class GalleryCommand final : public Command {
public:
    void describe(Syntax& syntax) override {
        levels_.describe(syntax);
        output_.describe(syntax, "The folder for index.html and its files");
        syntax.flag("--play", play_, "Make the levels playable");
        syntax.flag("--no-solutions", noSolutions_, "Leave out the solutions that the level file holds");
        syntax.flag("--no-hints", noHints_,
                    sitesCanHaveHints()
                        ? "With --play: leave out the solver, which gives hints"
                        : "It changes nothing, since this program was built without hints for sites");
        syntax.texts("--skin", skinNames_, "SKIN",
                     "A skin, by path or name. With --play it may be given several times", Need::Optional);
        eachSkin_.describeReading(syntax);
        addTile(syntax, tile_,
                "A tile's width; by default 32, and less for huge levels. With --play, the skin's own");
        addAllowOutside(syntax, eachSkin_.allowOutside);
        syntax.examples({"gallery starter -o site",
                         "gallery starter -o site --play --skin warehouse --skin pixel",
                         "gallery starter -o contest --play --no-solutions --no-hints"});
    }

    Result<ExitCode> run() const override {
        if (output_.isStandardOutput() || output_.path.isEmpty())
            return wrongUsage("a gallery is many files; expected a folder after -o");
        if (!play_ && skinNames_.size() > 1)
            return wrongUsage(
                "a static gallery has one skin; add --play to let visitors choose among several");
        SKN_TRY(collection, levels_.load());
        if (noSolutions_)
            collection = withoutSaves(std::move(collection));
        std::vector<Skin> skins;
        QStringList inputs(levels_.source);
        // The default skin is the one without a name.
        for (const QString& name : skinNames_.isEmpty() ? QStringList(QString()) : skinNames_) {
            SKN_TRY(loaded, (SkinInput{name, eachSkin_.options, eachSkin_.allowOutside}.loadToCopy()));
            SKN_TRY(tileSize, chooseTileSize(loaded.skin, tile_));
            // A static gallery chooses a size for each level.
            SKN_TRY(skin, play_ ? resizedSkin(loaded.skin, tileSize) : loaded.skin);
            skins.push_back(std::move(skin));
            inputs << loaded.files();
        }
        Diagnostics warnings;
        ProgressBar bar;
        const std::vector<Diagnostic> errors =
            play_ ? writeSite(collection, skins, {output_.path, inputs, output_.force, !noHints_}, warnings,
                              {}, bar.callback())
                  : writeGallery(collection, skins.front(), {output_.path, tile_, inputs, output_.force},
                                 bar.callback());
        report(warnings);
        return finishBatch(errors);
    }

private:
    LevelsInput levels_;
    OutputOption output_;
    bool play_ = false;
    bool noSolutions_ = false;
    bool noHints_ = false;
    QStringList skinNames_;
    SkinInput eachSkin_;
    std::optional<int> tile_;
};

} // namespace

std::unique_ptr<Command> galleryCommand() {
    return std::make_unique<GalleryCommand>();
}

} // namespace skn
