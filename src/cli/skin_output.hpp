#pragma once

#include "cli/arguments.hpp"
#include "formats/skin_format.hpp"

namespace skn {

/// Refuses a name whose extension promises another kind of file.
Status checkOutputName(const QString& output, const SkinFormat& format);
/// Puts --title and --copyright into a description.
void applyDescription(const Arguments& arguments, Description& description);

/// The claim of a skin in `format` that is made from `source`. To name the source itself with -o, in its own
/// format, is to edit it in place.
Claim skinClaim(const Arguments& arguments, const LoadedSkin& source, const SkinFormat& format);
/// Reports what the files cannot hold, and writes them, or else names each that is in the way.
Result<ExitCode> writeSkinFiles(const Result<FileSet>& files, const Diagnostics& diagnostics,
                                const Claim& claim);

} // namespace skn
