#pragma once

#include "authoring/autotile.hpp"
#include "authoring/character_sheet.hpp"
#include "authoring/standing.hpp"
#include "skin/skin.hpp"
#include "slicing/art_source.hpp"

namespace skn {

struct BuildOptions {
    /// Each is KEY=PICK, as on the command line.
    QStringList picks;
    std::optional<QRgb> keyColour;
    /// Supplies what was not picked.
    std::optional<Skin> base;
    bool join = false;
    /// The cell's width, and its height unless that follows from the floor's picture.
    std::optional<int> tile;
    std::optional<int> tileHeight;
    Sizing sizing = Sizing::Stand;
    /// Of the block that is picked for Walls; by default what its art shows.
    std::optional<WallLayout> layout;
    /// Of the block that is picked for Walk.
    RowOrder rows = usualRowOrder();
    /// That block has a column for each direction, and `rows` is their order.
    bool walksInColumns = false;
    QString encoding; ///< Of a folder's skin.ini.
    /// A missing element is no error, and a name that two sprites have is only a warning: the artist will
    /// pick.
    bool mayBeIncomplete = false;
};

/// Makes a skin from the picks, the sprites with everyday names, a terrain and the base, in that order of
/// preference. Warns of every file that it leaves unused.
Result<Skin> buildSkin(const ArtSource& source, const BuildOptions& options, Diagnostics& diagnostics);

/// Refuses a sheet that is not cut yet.
Status requireSprites(const ArtSource& source);

} // namespace skn
