#pragma once

#include "io/diagnostic.hpp"
#include "skin/skin.hpp"

/// A sheet as a BMP of 24 bits. The programs that ask for a BMP know no alpha.
namespace skn {

/// The skin with each tile painted on the ground that it is drawn on, and with those tiles that a sheet can
/// leave out only by leaving them see-through. It warns of what that loses.
Skin withSolidTiles(const Skin& skin, const Place& place, Diagnostics& diagnostics);

QByteArray encodeFlatBmp(const QImage& sheet);

} // namespace skn
