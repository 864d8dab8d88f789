#pragma once

#include "io/output.hpp"
#include "levels/level.hpp"
#include "skin/skin.hpp"

namespace skn {

/// A .tmx map of the level for the tile set that writeTiled() makes of the skin, with a layer for each
/// drawing layer.
QByteArray tiledMapOf(const Level& level, const Skin& skin, const QString& tileSetName);

/// The same map in Tiled's JSON, and its picture. The tile set is embedded, because Phaser reads no other.
FileSet tiledJsonMapFiles(const Level& level, const Skin& skin, const QString& path);

} // namespace skn
