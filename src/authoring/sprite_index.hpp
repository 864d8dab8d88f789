#pragma once

#include "slicing/art_source.hpp"

namespace skn {

/// Every sprite with the text that picks it; those of a sheet keep their places. Where surveySprites() leaves
/// one out, its size stands for it. It draws text, so a QGuiApplication must exist.
Result<QImage> drawSpriteIndex(const ArtSource& source);

} // namespace skn
