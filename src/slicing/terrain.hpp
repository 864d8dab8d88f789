#pragma once

#include "slicing/art_source.hpp"

#include <array>

namespace skn {

/// A terrain set of a Tiled tile set, of edges or mixed, as its file has it.
struct WangSet {
    /// The colours around a tile, clockwise from the top: an edge, a corner, an edge, and so on. They count
    /// from 1, and 0 is none.
    using Id = std::array<int, 8>;

    QString name;
    QStringList colours;
    std::vector<std::pair<int, Id>> sprites;
};

/// The ways in which a tile set lets Tiled turn its tiles.
struct AllowedTurns {
    bool rotate = false;
    bool flipSideways = false;
    bool flipUpsideDown = false;
};

/// The terrain whose name speaks of walls, or else the first one.
Terrain wallTerrainOf(const std::vector<WangSet>& sets, AllowedTurns allowed);

} // namespace skn
