#pragma once

#include "io/result.hpp"
#include "skin/skin.hpp"
#include "slicing/art_source.hpp"

namespace skn {

/// What the artist has picked, and is about to give to an element.
struct Hand {
    std::vector<QImage> sprites;
    /// The sprites are the frames of one picture, so an element that cannot move takes the first.
    bool isAnimation = false;
    /// The one sprite was marked on a sheet.
    bool isOfSheet = false;
    /// Its columns and rows, if it is a block of cells and no free rectangle.
    QSize cells;
    /// Where the sprites come from the strip: their tiles, which also know where a large one has its foot.
    std::vector<Tile> tiles;

    std::vector<QImage> spritesFor(Slot slot) const;
    /// Whether `tiles` has a large sprite that can go into the skin as it is.
    bool hasLargeTilesFor(const Skin& skin) const;
};

Hand handOfTiles(const Skin& skin, const std::vector<int>& tiles);
/// Each sprite, with all its frames if it has any.
Result<Hand> handOfSprites(const std::vector<ArtSprite>& sprites);
/// Pictures, animations and Aseprite files, each with all its frames.
Result<Hand> handOfFiles(const QStringList& paths);

bool hasAsepriteExtension(const QString& path);
/// Whether it is an Aseprite file with several tags or with slices, so that the artist must choose.
bool holdsSeveralAnimations(const QString& path);
/// The sprites of each of a source's tags, in the order in which they play.
std::map<QString, std::vector<int>> tagsOf(const ArtSource& source);

} // namespace skn
