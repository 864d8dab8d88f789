#pragma once

#include "io/result.hpp"
#include "skin/skin.hpp"

#include <functional>

/// Pictures that reach past their cell, such as a tall man or a wall in three-quarter view.
namespace skn {

/// The smallest rectangle around all that is not see-through in a Format_ARGB32 image.
QRect seenPartOf(const QImage& image);

/// The sprite with its foot on the middle of the cell's lower edge.
Figure standingOn(QSize cell, const QImage& sprite);

/// Refuses a figure that reaches further past its cell than the limit.
Status checkOverlap(QRect area, QSize cell, const Place& place);

/// The tile that shows the figure for this slot. If all that is seen of it lies within the cell, that is an
/// ordinary tile. Otherwise it is large, and gets a stand-in: the ground's is the part within the cell, a
/// wall's is squeezed to fill the cell, and a piece's is scaled down to fit.
Tile tileShowing(const Figure& figure, QSize cell, Slot slot);

/// The smallest rectangle around a cell and all that the chosen slots and their frames draw from it, in the
/// skin's own pixels. Wall_Top counts from the top left cell of its block.
QRect reachOf(const Skin& skin, const std::function<bool(Slot)>& isChosen);
/// The same for every slot.
QRect reachOf(const Skin& skin);

} // namespace skn
