#pragma once

#include "skin/skin.hpp"

namespace skn {

enum class Template {
    Simple,    ///< Seven tiles.
    Connected, ///< With sixteen joining walls and a wall top.
    Full,      ///< With every pose, the markers and a tile for the outside too.
};

inline constexpr int defaultTemplateTile = 64;
inline constexpr int smallestTemplateTile = 8;
inline constexpr int largestTemplateTile = 1024;

/// A plain, working skin to paint over. Every element has a tile of its own.
Skin templateSkin(Template kind, int tileSide, const QString& title);

/// The shape of a wall, for labels.
QImage wallShape(WallMask mask, int side);

} // namespace skn
