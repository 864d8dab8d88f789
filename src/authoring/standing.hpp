#pragma once

#include "io/result.hpp"
#include "skin/skin.hpp"
#include "skin/sprite_edits.hpp"

/// How a picture of any size comes to lie on a cell.
namespace skn {

/// What becomes of a piece or a wall that is taller than its cell.
enum class Sizing {
    Stand, ///< It stands on the cell at its own size.
    Fit,   ///< It is scaled down.
};

struct CellPlan {
    QSize tile;
    /// The cell in the art's own pixels, which is larger than `tile` if the art is scaled down.
    QSize drawnFor = tile;
    /// The ground's pictures are blocks, whose top face is the cell and whose front hangs below it.
    bool groundOverlaps = false;
};

/// The cell that a floor's picture shows, at the wanted width and height if there are any.
CellPlan planCells(const QImage& floor, std::optional<int> width = {}, std::optional<int> height = {});
/// The plan by which further sprites suit a skin.
CellPlan planOf(const Skin& skin);

/// Whether a tall picture for this slot stands on its cell. That is so for the pieces and the walls.
bool standsOnCell(Slot slot);

class SpritePlacer {
public:
    SpritePlacer(CellPlan plan, Sizing sizing, Place place = {})
        : plan_(plan), sizing_(sizing), place_(std::move(place)) {}

    /// Call this for all sprites before any is placed, so that the frames and poses of one piece keep their
    /// common size and foot.
    void foresee(Slot slot, const QImage& sprite);
    Result<Tile> tileOf(Slot slot, const QImage& sprite) const;
    /// The sprite at its own size, whatever that is, and `shift` away from standing on the cell.
    Result<Tile> shiftedTileOf(Slot slot, const QImage& sprite, QPoint shift) const;

private:
    std::optional<QPoint> shiftOfGround(const QImage& sprite) const;
    std::optional<QPoint> shiftOfStanding(Slot slot, QSize sprite) const;

    CellPlan plan_;
    Sizing sizing_;
    Place place_;
    /// For each piece and each size of picture, all that is painted in any of those.
    std::map<std::tuple<Slot, int, int>, QRect> painted_;
    PerSlot<bool> isTall_;
};

/// All of a tile's picture and all of its cell, as an artist would paint it.
Figure wholeFigureOf(const Tile& tile);
/// Turned about the middle of its cell, with any colour key as alpha.
Result<Tile> turnedTile(const Tile& tile, Slot slot, Turn turn);
/// tileShowing(), within the limits.
Result<Tile> checkedTileShowing(const Figure& figure, QSize cell, Slot slot, const Place& place = {});

} // namespace skn
