#pragma once

#include "skin/skin.hpp"

#include <QBrush>

/// These draw text, so a QGuiApplication must exist.
namespace skn {

/// Each tile with its index and keys.
QImage drawTileGuide(const Skin& skin);

/// The tile guide, a board with all sixteen walls and a 2x2 block, and every pose as it is drawn.
QImage drawContactSheet(const Skin& skin);

/// What shows through see-through pixels.
QBrush checkerboard();

} // namespace skn
