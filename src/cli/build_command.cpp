#include "authoring/building.hpp"
#include "authoring/tile_folder.hpp"
#include "cli/art_argument.hpp"
#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/skin_output.hpp"
#include "formats/skn/skn_format.hpp"

namespace skn {

Result<ExitCode> buildCommand(const Arguments& arguments) {
    SKN_CHECK(checkOutputName(arguments.output, sknFormat()));
    SKN_TRY(source, artArgument(arguments));
    Claim claim{.kind = OutputKind::Skin, .inputs = source.inputs, .force = arguments.force};
    BuildOptions options{.picks = arguments.files.sliced(1),
                         .keyColour = arguments.keyColour,
                         .join = arguments.join,
                         .tile = arguments.tile,
                         .encoding = arguments.encoding};
    if (!arguments.skin.isEmpty()) {
        SKN_TRY(base, skinOption(arguments, UsesText::Yes));
        options.base = base.skin;
        claim.inputs << base.files();
    }
    Diagnostics diagnostics;
    const Result<SknFile> file = buildSkin(source, options, diagnostics).and_then([&](Skin skin) {
        applyDescription(arguments, skin.description);
        return builtSknFile(skin, source, arguments.encoding, arguments.output, diagnostics);
    });
    return writeSkinFiles(file.and_then(&SknFile::files), diagnostics, claim);
}

} // namespace skn
