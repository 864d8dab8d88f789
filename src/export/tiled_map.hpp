#pragma once

#include "levels/level.hpp"
#include "skin/skin.hpp"

namespace skn {

/// A .tmx map of the level for the tile set that writeTiled() makes of the skin, with a layer for each
/// drawing layer.
QByteArray tiledMapOf(const Level& level, const Skin& skin, const QString& tileSetName);

} // namespace skn
