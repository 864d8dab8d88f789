#pragma once

#include "formats/skn/skn_file.hpp"
#include "skin/slot.hpp"

namespace skn {

/// Makes the twelve other walls from the quarters of Wall_0, Wall_5, Wall_A and Wall_F.
Status makeSixteenWalls(SknFile& file);

enum class DirectionMethod {
    Rotate, ///< For a man seen from above.
    Mirror, ///< For one seen from the side: only the opposite direction differs.
};

/// Makes the four walking directions from the man who now faces `drawnFacing`, off and on a goal.
Status makeFourDirections(SknFile& file, DirectionMethod method, Side drawnFacing);

} // namespace skn
