#pragma once

#include "skin/basic_walls.hpp"
#include "skin/skin.hpp"

#include <bitset>

namespace skn {

/// Some of the sixteen walls, by their masks.
using WallSet = std::bitset<16>;

/// Whether these walls show each corner with each pair of neighbours, so that all others can be made of them.
bool holdsEveryQuarter(WallSet given);
/// Makes each missing wall from quarters of the given ones. Does nothing, and says so, unless they hold every
/// quarter.
bool completeWallsFromQuarters(Skin& skin);

// Both replace the skin's walls by sixteen and a wall top. The images have the skin's tile size.

/// Joins quarters of the four basic walls. `fill` is the middle of a solid block; without it there is no wall
/// top.
void joinWalls(Skin& skin, const BasicWalls& basic, const QImage& fill);
/// Draws a light and a dark edge on the sides of one wall that have no neighbour.
void joinWalls(Skin& skin, const QImage& wall);

} // namespace skn
