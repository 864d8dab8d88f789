#pragma once

#include "authoring/building.hpp"
#include "authoring/everyday_names.hpp"
#include "slicing/picks.hpp"

namespace skn {

/// The sprites that play one role.
struct Part {
    Pick tile;
    std::vector<Pick> frames;
    bool wasPicked = false;
};

using Cast = std::map<Role, Part>;

/// Decides which sprite is for what, without looking at a pixel. Two names for one role, or none for a needed
/// one, are an error that shows the pick which would settle it. The blocks and rectangles that are picked are
/// added to the source.
Result<Cast> castSprites(ArtSource& source, const BuildOptions& options, Diagnostics& diagnostics);

} // namespace skn
