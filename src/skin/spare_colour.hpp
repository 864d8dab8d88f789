#pragma once

#include "skin/skin.hpp"

namespace skn {

/// The tiles' images, fit for a .skn in JSoko. It keys away the colour of a piece's top left pixel even if
/// that pixel is see-through, so where the art uses that colour too, see-through pixels get one that it does
/// not use. What is seen does not change.
std::vector<QImage> withSpareBackdrop(std::span<const Tile> tiles);

/// The piece with its top left pixel changed, by as little as can be, so that JSoko keys nothing away: to a
/// colour that the piece has nowhere else, and not quite solid.
QImage withHarmlessCorner(QImage piece);

} // namespace skn
