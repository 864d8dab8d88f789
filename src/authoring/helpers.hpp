#pragma once

#include "formats/skn/skn_file.hpp"

/// Edits that do much of an artist's routine work.
namespace skn {

/// Makes the twelve other walls from the quarters of Wall_0, Wall_5, Wall_A and Wall_F.
Status makeSixteenWalls(SknFile& file);

enum class DirectionMethod {
    Rotate, ///< For a man seen from above.
    Mirror, ///< For one seen from the side: only the opposite direction differs.
};

/// Makes the four walking directions from the man who now faces `drawnFacing`, off and on a goal.
Status makeFourDirections(SknFile& file, DirectionMethod method, Side drawnFacing);

/// Replaces the colour key of one tile, or of all, by alpha.
Status turnKeysIntoAlpha(SknFile& file, std::optional<int> tile = std::nullopt);

/// Scales the tiles, the background and the wall top's offset.
Status resizeTiles(SknFile& file, int side);

/// Embeds the external images and removes their keys. A broken background is left as it is.
Status pack(SknFile& file);
/// Makes both images files beside the skin, named after it. A broken background is left as it is.
Status unpack(SknFile& file);

} // namespace skn
