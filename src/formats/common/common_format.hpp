#pragma once

#include "formats/common/sheet_likeness.hpp"
#include "formats/skin_format.hpp"

namespace skn {

const SkinFormat& commonFormat();

bool recognisesCommon(const QByteArray& content);
Result<LoadedSkin> readCommon(const SkinSource& source, Diagnostics& diagnostics);
Result<FileSet> writeCommon(const Skin& source, const QString& path, Diagnostics& diagnostics);

} // namespace skn
