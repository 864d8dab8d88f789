#pragma once

#include <algorithm>
#include <cstdlib>

namespace skn {

/// PNG's guess at a byte: whichever of three neighbours is nearest to left + up - upLeft.
inline int paethPrediction(int left, int up, int upLeft) {
    const int toLeft = std::abs(up - upLeft);
    const int toUp = std::abs(left - upLeft);
    const int toUpLeft = std::abs(left + up - 2 * upLeft);
    const int upOrUpLeft = toUp <= toUpLeft ? up : upLeft;
    return toLeft <= std::min(toUp, toUpLeft) ? left : upOrUpLeft;
}

} // namespace skn
