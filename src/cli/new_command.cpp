#include "authoring/contact_sheet.hpp"
#include "authoring/packing.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/qt_startup.hpp"
#include "cli/skin_output.hpp"
#include "formats/skn/skn_format.hpp"
#include "io/files.hpp"
#include "io/images.hpp"

#include <QFileInfo>

namespace skn {

Result<ExitCode> newCommand(const Arguments& arguments) {
    const QString& path = arguments.output;
    if (extensionOf(path) != "skn")
        return wrongUsage(qformat("the new skin's name is {}; expected one that ends in .skn", quoted(path)));
    Skin skin = templateSkin(arguments.kind, arguments.tile.value_or(defaultTemplateTile), stemOf(path));
    applyDescription(arguments, skin.description);
    Diagnostics diagnostics;
    SKN_TRY(file, newSknFile(skin, path, diagnostics));
    SKN_CHECK(unpack(file));
    SKN_TRY(files, file.files());
    const auto application = startTextDrawing();
    const QString guide = pathBeside(path, stemOf(path) + "-guide.png");
    files.insert(files.begin(), {guide, encodePng(drawTileGuide(skin))});
    if (pathExists(path) && !arguments.force)
        return fail(Code::FileExists, {path}, "this file exists and may hold your work");
    // A new skin is the start of someone's work, so no later command may take it for output.
    const Claim claim{.kind = OutputKind::Work, .force = arguments.force};
    if (Result<ExitCode> written = writeSkinFiles(files, diagnostics, claim); written != ExitCode::Done)
        return written;
    printLine(qformat("Made {}. Paint over {}; {} says which tile is which.", path,
                      file.external(ImageRole::Strip)->path, guide));
    return ExitCode::Done;
}

} // namespace skn
