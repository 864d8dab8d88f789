#pragma once

#include "slicing/art_source.hpp"

/// Parts of a source's one picture.
namespace skn {

/// Cells that lie side by side, without the spacing that their sheet may have.
struct SpriteBlock {
    QImage picture;
    QSize cells; ///< Columns and rows.

    QSize cellSize() const { return {picture.width() / cells.width(), picture.height() / cells.height()}; }
    QImage cell(QPoint columnAndRow) const;
    /// With its columns as rows. The cells themselves stay upright.
    SpriteBlock transposed() const;
};

/// A picture as cells of this size; an error if it is no whole number of them.
Result<SpriteBlock> blockOfPicture(const QImage& picture, QSize cell, const Place& place = {});

/// A block of the source's cells as one sprite. `cells` is in columns and rows, and must lie in its grid.
ArtSprite spriteOfCells(const ArtSource& source, QRect cells);
/// A rectangle of the source's picture; an error if it leaves that.
Result<ArtSprite> spriteOfPixels(const ArtSource& source, QRect area);

/// The error for a sheet that is not cut.
Failure noCellSize(const ArtSource& source);
/// Cuts a further sheet as an earlier one is cut, and says whether that grid fits it.
bool cutLike(ArtSource& source, const SheetGrid& grid);

} // namespace skn
