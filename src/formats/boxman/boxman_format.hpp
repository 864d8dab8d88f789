#pragma once

#include "formats/skin_format.hpp"

/// BoxMan's skin: one picture of 4x2 square tiles.
namespace skn {

const SkinFormat& boxManFormat();

/// Whether the art shows the picture to be one, and it is no Common sheet. It may have any format.
bool looksLikeBoxManSkin(const QImage& picture);

namespace boxman {

inline constexpr QSize grid{4, 2};
/// The tiles in reading order.
enum class Part { Floor, Man, Box, Wall, Goal, ManOnGoal, BoxOnGoal, InnerCorners };

inline bool fitsGrid(QSize picture) {
    return !picture.isEmpty() && picture.width() % grid.width() == 0 &&
           picture.width() / 2 == picture.height();
}

inline QRect areaOf(Part part, const QImage& picture) {
    const int side = picture.width() / grid.width();
    const int index = static_cast<int>(part);
    return {index % grid.width() * side, index / grid.width() * side, side, side};
}

} // namespace boxman
} // namespace skn
