#pragma once

#include "skin/slot.hpp"
#include "slicing/art_source.hpp"

#include <variant>

namespace skn {

/// What a sprite can be for, besides a slot.
enum class Extra { Background, WallFill, Walls, Walk };
using Role = std::variant<Slot, Extra>;

/// The key that picks it.
const char* keyOf(Role role);
std::optional<Role> roleOfKey(const QString& key);
/// One of the sixteen walls, or what fills a block of them.
bool isJoinedWall(Role role);

/// Sprites whose names say that they are for a role.
struct Candidate {
    Role role;
    /// Lower is plainer. Only the plainest candidates for a role count.
    enum Rank { Key, Everyday, WithOtherWords } rank = Key;
    int tile = 0;
    std::vector<int> frames; ///< In the order of their numbers.
};

/// Every reading of every name. One sprite may have two: "box_target" is a goal, or a box on one.
std::vector<Candidate> candidatesByName(const ArtSource& source);

/// For advice only: those of the sprites whose names hint at one of the neededSlots, the likeliest first.
std::vector<int> likelySprites(const ArtSource& source, const std::vector<int>& sprites, Slot slot);
/// Of a name without its folders, its numbers and its extension.
qsizetype wordCountOf(const QString& name);

} // namespace skn
