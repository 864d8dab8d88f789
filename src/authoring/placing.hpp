#pragma once

#include "authoring/autotile.hpp"
#include "authoring/character_sheet.hpp"
#include "authoring/standing.hpp"
#include "formats/skn/skn_file.hpp"
#include "skin/skin.hpp"
#include "skin/sprite_edits.hpp"

/// Edits that bring sprites into a skin. A sprite that fits the tile is centred and never enlarged. Until the
/// skin has a floor its tile grows to hold each sprite, and the floor then settles the size. A tile that such
/// an edit leaves without a use is removed.
namespace skn {

/// The first sprite becomes the element's tile, and several become its frames too. `Wall` takes the place of
/// all joined walls.
Status placeSprites(SknFile& file, Slot slot, const std::vector<QImage>& sprites,
                    Sizing sizing = Sizing::Stand);
/// Adds frames before the one at `before`.
Status insertFrames(SknFile& file, Slot slot, int before, const std::vector<QImage>& sprites,
                    Sizing sizing = Sizing::Stand);
/// Replaces all walls. guessWallLayout() gives the layouts that may be asked for.
Status placeWalls(SknFile& file, const SpriteBlock& block, WallLayout layout);
/// Replaces the man and all his poses.
Status placeWalk(SknFile& file, const SpriteBlock& block, const RowOrder& rows = usualRowOrder(),
                 Sizing sizing = Sizing::Stand);
/// Moves what these elements show, with their frames, by some of the skin's pixels.
Status moveFeet(SknFile& file, const std::vector<Slot>& moved, QPoint by);

/// Keeps the frames at these positions, in this order.
Status arrangeFrames(SknFile& file, Slot slot, const std::vector<int>& positions);
/// Turns what an element shows, with its frames. Other elements with the same tiles stay as they are.
Status turnElement(SknFile& file, Slot slot, Turn turn);
/// Takes every element that `from` has. If that is all that a board needs, none of the old ones stays.
Status takeElements(SknFile& file, const Skin& from);
/// Makes a colour see-through in the tiles that were made from these sprites.
Status removeColourFrom(SknFile& file, const std::vector<QImage>& sprites, QRgb colour);

/// Makes sixteen walls and a wall top from one sprite, or from five: alone, horizontal, vertical, cross, and
/// the middle of a block, which may be left out. With no sprite, it joins the skin's `Wall`.
Status joinWallsFrom(SknFile& file, const std::vector<QImage>& sprites);

/// For drawing a skin that is not finished: faint template tiles stand in for the needed ones that it lacks.
Skin withStandIns(Skin skin);

} // namespace skn
