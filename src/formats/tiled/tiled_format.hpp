#pragma once

#include "formats/skin_format.hpp"
#include "io/xml.hpp"

#include <QJsonArray>
#include <QJsonObject>

namespace skn {

const SkinFormat& tiledFormat();

/// Writes a .tsx tile set and its PNG.
Result<FileSet> writeTiled(const Skin& skin, const QString& path, Diagnostics& diagnostics);

struct EmbeddedTileSet {
    QJsonObject json;
    FileContent picture;
};
/// The same tile set for the JSON map at `mapPath`.
EmbeddedTileSet embeddedTileSet(const Skin& skin, const QString& mapPath);

/// The id that the tile drawn for each slot has in that tile set.
PerSlot<std::optional<int>> tiledTileIds(const Skin& skin);

/// Names and values. Those that are empty are not written.
using TiledProperties = std::vector<std::pair<const char*, QString>>;
void writeTiledProperties(XmlWriter& xml, const TiledProperties& properties);
QJsonArray tiledPropertiesJson(const TiledProperties& properties);

} // namespace skn
