#pragma once

#include "skin/skin.hpp"
#include "sokoban/board.hpp"

namespace skn {

/// Where a board lies in a view, in device pixels. Tiles have a whole size, so no seam can open between them.
class Viewport {
public:
    /// Fits the board into the view, enlarges it by the zoom, and centres it on the man if it then overflows.
    /// A board that fits leaves at least `margin` on each side.
    void layOut(const Skin& skin, const Board& board, QSize view, qreal pixelRatio, int margin = 0);
    /// These take effect at the next layOut(). The board never gets smaller than the view.
    void zoomBy(double factor) { chosenZoom_ = std::max(zoom_ * factor, 1.0); }
    /// The board fits the view, unless it would be too small to play.
    void resetZoom() { chosenZoom_.reset(); }

    QSize tileSize() const { return tile_; }
    /// The board's top left corner.
    QPoint origin() const { return origin_; }
    Cell cellAt(QPoint pixel) const;
    QRect rectOf(QRect cells) const;

    bool isZoomed() const { return zoom_ > 1; }

    /// Where a pixel lies on the board, in cells and their fractions; off the board, the nearest such place.
    QPointF placeAt(QPoint pixel) const;
    QPoint pixelOf(QPointF place) const;
    /// Shifts the board so that the place lies at the pixel, even if that shows more of its surroundings.
    void pin(QPointF place, QPoint pixel) { origin_ += pixel - pixelOf(place); }

    /// The least shift that keeps the place away from the edges of the view.
    QPoint shiftToShow(QPointF place) const;
    /// Shifts the board as far as it may go, in multiples of `grain` pixels, and says how far that was.
    QPoint pan(QPoint by, int grain);

private:
    QPoint originCentredOn(Cell cell) const;
    QPoint heldInView(QPoint origin) const;

    std::optional<double> chosenZoom_;
    double zoom_ = 1;
    QSize view_;
    QRect board_; ///< With what stands out from it.
    QSize tile_{1, 1};
    QPoint origin_;
};

} // namespace skn
