#pragma once

#include "io/result.hpp"
#include "skin/skin.hpp"
#include "slicing/sheet.hpp"

/// All the walls of a skin from one block of cells.
namespace skn {

enum class WallLayout {
    NineSlice,
    RpgMaker,
    RpgMakerWall,
    // The sixteen, by the corner that has the lone wall.
    LoneTopLeft,
    LoneTopRight,
    LoneBottomLeft,
    LoneBottomRight,
    ByNumber,
    /// Numbered too, but with other values for the four neighbours, which the art shows.
    ByOtherNumbers,
    Blob,
    GodotBlob,
};

std::vector<WallLayout> allWallLayouts();
/// The word that chooses it, such as "nine-slice".
const char* idOf(WallLayout layout);
/// For people, translated.
QString nameOf(WallLayout layout);

struct LayoutGuess {
    /// Those of the block's shape, the likeliest first. There is at least one.
    std::vector<WallLayout> layouts;
    /// Whether the art leaves no doubt that the first is right.
    bool isClear = false;
};

/// A block that fits no layout is an error, which lists the shapes that do.
Result<LayoutGuess> guessWallLayout(const SpriteBlock& block, const Place& place = {});

/// Replaces the skin's walls by sixteen and a wall top, scaled to fill its cells.
Status setWallsFromBlock(Skin& skin, const SpriteBlock& block, WallLayout layout, const Place& place = {});

} // namespace skn
