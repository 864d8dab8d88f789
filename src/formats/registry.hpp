#pragma once

#include "formats/skin_format.hpp"

#include <span>

namespace skn {

/// In the order in which they are tried on a file.
std::span<const SkinFormat* const> skinFormats();
std::vector<const SkinFormat*> writableFormats();
/// Those of every format that can be read, and "zip", without the dot.
QStringList readableExtensions();

/// These two give null if there is none.
const SkinFormat* formatNamed(const QString& name);
const SkinFormat* formatWrittenAs(const QString& extension);

} // namespace skn
