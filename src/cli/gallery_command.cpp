#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "export/gallery/gallery.hpp"

namespace skn {

Result<ExitCode> galleryCommand(const Arguments& arguments) {
    if (arguments.output == "-" || arguments.output.isEmpty())
        return wrongUsage("a gallery is many files; expected a folder after -o");
    SKN_TRY(collection, levelsArgument(arguments));
    SKN_TRY(loaded, skinOption(arguments, UsesText::Yes));
    SKN_CHECK(chooseTileSize(loaded.skin, arguments.tile));
    ProgressBar bar;
    return finishBatch(
        writeGallery(collection, loaded.skin,
                     {arguments.output, arguments.tile, loaded.files() << arguments.levels, arguments.force},
                     bar.callback()));
}

} // namespace skn
