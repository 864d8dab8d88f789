#pragma once

#include <QString>

namespace skn {

/// Whether a path or a name that could mean a skin or levels means a skin. A folder or a zip means its levels
/// if it has any, and no skin that can be read.
bool meansSkin(const QString& pathOrName, const QString& encoding);

} // namespace skn
