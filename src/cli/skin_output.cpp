#include "cli/skin_output.hpp"

#include "cli/console.hpp"
#include "formats/registry.hpp"
#include "io/files.hpp"
#include "io/image_types.hpp"
#include "io/message.hpp"

namespace skn {

Status checkOutputName(const QString& output, const SkinFormat& format) {
    const QString extension = extensionOf(output);
    if (extension != format.extension() &&
        (hasImageExtension(output) || formatWrittenAs(extension) != nullptr))
        return wrongUsage(qformat("-o is {}, but a .{} file is written; expected a name that ends so",
                                  quoted(output), format.extension()));
    return {};
}

void applyDescription(const Arguments& arguments, Description& description) {
    if (!arguments.title.isEmpty())
        description.title = arguments.title;
    if (!arguments.copyright.isEmpty())
        description.copyright = arguments.copyright;
}

Claim skinClaim(const Arguments& arguments, const LoadedSkin& source, const SkinFormat& format) {
    const bool inPlace = source.format == &format && isSameFile(arguments.output, source.path);
    return {.kind = OutputKind::Skin,
            .inputs = source.files() << arguments.levels,
            .granted = inPlace ? QStringList(source.path) : QStringList(),
            .force = arguments.force};
}

Result<ExitCode> writeSkinFiles(const Result<FileSet>& files, const Diagnostics& diagnostics,
                                const Claim& claim) {
    report(diagnostics);
    SKN_CHECK(files);
    if (const std::vector<Diagnostic> refusals = refusalsOf(*files, claim); !refusals.empty())
        return finishBatch(refusals);
    SKN_CHECK(writeFiles(*files, claim));
    return ExitCode::Done;
}

} // namespace skn
