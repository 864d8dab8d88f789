#include "cli/skin_output.hpp"

#include "cli/console.hpp"
#include "io/files.hpp"

namespace skn {

Status checkOutputName(const QString& output, const SkinFormat& format) {
    return refuseMisleadingName(output, {format.extension()});
}

Claim skinClaim(const OutputOption& output, const LoadedSkin& source, const SkinFormat& format) {
    const bool inPlace = source.format == &format && isSameFile(output.path, source.path);
    return {.kind = OutputKind::Skin,
            .inputs = source.files(),
            .granted = inPlace ? QStringList(source.path) : QStringList(),
            .force = output.force};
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
