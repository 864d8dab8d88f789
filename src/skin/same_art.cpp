#include "skin/same_art.hpp"

#include <algorithm>

namespace skn {

bool sharesArt(const Skin& one, const Skin& other) {
    const auto identity = [](const Tile& tile) { return std::pair(tile.image.cacheKey(), tile.keyed); };
    return std::ranges::equal(one.tiles, other.tiles, {}, identity, identity) &&
           std::ranges::equal(one.tiles, other.tiles, {}, &Tile::large, &Tile::large) &&
           one.trim == other.trim && one.indices == other.indices && one.frames == other.frames &&
           one.wallTopOffset == other.wallTopOffset &&
           one.background.cacheKey() == other.background.cacheKey();
}

} // namespace skn
