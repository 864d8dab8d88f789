#pragma once

#include "io/result.hpp"
#include "skin/slot.hpp"
#include "slicing/sheet.hpp"

namespace skn {

/// The direction of each row of a character sheet, from the top. If only one of left and right is there, the
/// other is its mirror image.
using RowOrder = std::vector<Side>;

inline RowOrder usualRowOrder() {
    return {Side::Down, Side::Left, Side::Right, Side::Up};
}

/// Reads "up,left,down,right", or its first letters, as in "uldr". No direction may come twice.
std::optional<RowOrder> parseRowOrder(const QString& text);

/// The pictures of one element.
struct Appearance {
    Slot slot;
    QImage still;
    std::vector<QImage> frames; ///< Empty if it does not move.
};

/// Whether the cells of each column are much more alike than those of each row, as the frames of one
/// direction are.
bool seemsToWalkInColumns(const SpriteBlock& block);

/// Man, and the walking poses with their frames. Three columns play 0, 1, 2, 1 and stand on 1; any other
/// number plays in order and stands on 0.
Result<std::vector<Appearance>> posesOfBlock(const SpriteBlock& block, const RowOrder& rows,
                                             const Place& place = {});

} // namespace skn
