#pragma once

#include "formats/skin_format.hpp"
#include "io/xml.hpp"

namespace skn {

const SkinFormat& tiledFormat();

/// Writes a .tsx tile set and its PNG.
Result<FileSet> writeTiled(const Skin& skin, const QString& path, Diagnostics& diagnostics);

/// The id that the tile drawn for each slot has in that tile set.
PerSlot<std::optional<int>> tiledTileIds(const Skin& skin);

/// Leaves out those that are empty.
void writeTiledProperties(XmlWriter& xml, std::initializer_list<std::pair<const char*, QString>> properties);

} // namespace skn
