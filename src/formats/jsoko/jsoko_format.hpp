#pragma once

#include "formats/skin_format.hpp"

namespace skn {

const SkinFormat& jsokoFormat();

bool recognisesJSoko(const QByteArray& content);
Result<LoadedSkin> readJSoko(const SkinSource& source, Diagnostics& diagnostics);
Result<FileSet> writeJSoko(const Skin& skin, const QString& path, Diagnostics& diagnostics);

} // namespace skn
