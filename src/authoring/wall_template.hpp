#pragma once

#include "formats/skn/skn_file.hpp"
#include "skin/skin.hpp"

/// One picture of 8 by 5 tiles in which the walls are painted as they meet: a lattice, a column, a row and a
/// lone wall, which are the sixteen, and a block of four whose middle is the wall top.
namespace skn {

/// The skin's walls as they are now, to paint over. The skin must have a wall.
QImage wallTemplateOf(const Skin& skin);
/// Replaces the sixteen walls and the wall top by those cut from such a picture, of any tile size.
Status takeWallTemplate(SknFile& file, const QImage& picture);

} // namespace skn
