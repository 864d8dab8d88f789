#pragma once

#include "skin/skin.hpp"

/// Inner corners, for art that lacks them, and the cover for them, for art that has no solid wall.
namespace skn {

/// Each wall by its neighbours. All are Format_ARGB32 and of one size.
using SixteenWalls = std::array<QImage, 16>;

/// How far the edge reaches into a wall on each side that has no neighbour.
QMargins edgesOf(const SixteenWalls& walls);
/// Whether the wall with four neighbours is drawn as a crossing, and not as the middle of a block.
bool hasInnerCorners(const SixteenWalls& walls, QMargins edges);
/// Mitres the edges into each corner that lies between two neighbours.
void addInnerCorners(SixteenWalls& walls, QMargins edges);
/// The crossing with its inner corners painted over from its own surface.
QImage withoutInnerCorners(const QImage& crossing, QMargins edges);
/// The wall top that covers just the four inner corners in a 2x2 block, with the surface of `solid`.
Figure coverOfPit(const QImage& solid, QMargins edges);

} // namespace skn
