#pragma once

#include "skin/basic_walls.hpp"
#include "skin/skin.hpp"

#include <bitset>

namespace skn {

/// Some of the sixteen walls, by their masks.
using WallSet = std::bitset<16>;

/// Whether these walls show each corner with each pair of neighbours, so that all others can be made of them.
bool holdsEveryQuarter(WallSet given);
/// One wall from quarters of the given ones, which must hold every quarter.
Tile wallFromQuarters(const Skin& skin, WallMask mask, WallSet given);
/// Makes each missing wall from quarters of the given ones. Does nothing, and says so, unless they hold every
/// quarter.
bool completeWallsFromQuarters(Skin& skin);

// Both replace the skin's walls by sixteen and a wall top. The tiles have the skin's tile size.

/// Joins quarters of the four basic walls, in the order of BasicWalls. `fill` is the middle of a solid block;
/// without it there is no wall top.
void joinWalls(Skin& skin, const std::array<Tile, 4>& basic, const QImage& fill);
/// Draws edges in the wall's own light and dark colours on those sides that have no neighbour.
void joinWalls(Skin& skin, const Tile& wall);

} // namespace skn
