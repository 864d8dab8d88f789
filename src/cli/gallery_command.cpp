#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "export/gallery/gallery.hpp"
#include "export/site/site.hpp"
#include "skin/scaling.hpp"

namespace skn {
namespace {

Result<ExitCode> writeStaticGallery(const Arguments& arguments, const Collection& collection,
                                    const LoadedSkin& loaded) {
    SKN_CHECK(chooseTileSize(loaded.skin, arguments.tile));
    ProgressBar bar;
    return finishBatch(
        writeGallery(collection, loaded.skin,
                     {arguments.output, arguments.tile, loaded.files() << arguments.levels, arguments.force},
                     bar.callback()));
}

Result<ExitCode> writePlayableSite(const Arguments& arguments, const Collection& collection,
                                   std::span<const LoadedSkin> loadedSkins) {
    SiteOptions options{arguments.output, {arguments.levels}, arguments.force};
    std::vector<Skin> skins;
    for (const LoadedSkin& loaded : loadedSkins) {
        SKN_TRY(tileSize, chooseTileSize(loaded.skin, arguments.tile));
        SKN_TRY(skin, resizedSkin(loaded.skin, tileSize));
        skins.push_back(std::move(skin));
        options.inputs << loaded.files();
    }
    Diagnostics warnings;
    const std::vector<Diagnostic> errors =
        writeSite(collection, skins, options, warnings, {}, ProgressBar().callback());
    report(warnings);
    return finishBatch(errors);
}

} // namespace

Result<ExitCode> galleryCommand(const Arguments& arguments) {
    if (arguments.output == "-" || arguments.output.isEmpty())
        return wrongUsage("a gallery is many files; expected a folder after -o");
    if (!arguments.play && arguments.skins.size() > 1)
        return wrongUsage("a static gallery has one skin; add --play to let visitors choose among several");
    SKN_TRY(collection, levelsArgument(arguments));
    SKN_TRY(skins, skinOptions(arguments));
    return arguments.play ? writePlayableSite(arguments, collection, skins)
                          : writeStaticGallery(arguments, collection, skins.front());
}

} // namespace skn
