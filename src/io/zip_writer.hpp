#pragma once

#include "io/output.hpp"

namespace skn {

/// The zip at `path` that holds these files, each under its name alone. The same files give the same bytes.
Result<FileContent> zippedFiles(const FileSet& files, const QString& path);

} // namespace skn
