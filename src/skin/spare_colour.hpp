#pragma once

#include "skin/skin.hpp"

namespace skn {

/// The tiles' images, fit for JSoko. It keys away the colour of a piece's top left pixel even if that pixel
/// is see-through, so where the art uses that colour too, see-through pixels get one that it does not use.
/// What is seen does not change.
std::vector<QImage> withSpareBackdrop(const std::vector<Tile>& tiles);

/// The piece with its top left pixel changed, by as little as can be, to a colour that it has nowhere else.
QImage withUniqueCorner(QImage piece);

} // namespace skn
