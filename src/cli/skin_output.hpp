#pragma once

#include "cli/command.hpp"
#include "cli/options.hpp"
#include "formats/skin_format.hpp"

namespace skn {

/// Refuses a name whose extension promises another kind of file.
Status checkOutputName(const QString& output, const SkinFormat& format);

/// The claim of a skin in `format` that is made from `source`. To name the source itself with -o, in its own
/// format, is to edit it in place.
Claim skinClaim(const OutputOption& output, const LoadedSkin& source, const SkinFormat& format);
/// Reports what the files cannot hold, and writes them, or else names each that is in the way.
Result<ExitCode> writeSkinFiles(const Result<FileSet>& files, const Diagnostics& diagnostics,
                                const Claim& claim);

} // namespace skn
