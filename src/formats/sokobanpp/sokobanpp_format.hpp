#pragma once

#include "formats/skin_format.hpp"

namespace skn {

const SkinFormat& sokobanppFormat();

bool recognisesSokobanpp(const QByteArray& content);
Result<LoadedSkin> readSokobanpp(const SkinSource& source, Diagnostics& diagnostics);

} // namespace skn
