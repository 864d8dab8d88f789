#pragma once

#include "authoring/capture/board_grid.hpp"
#include "authoring/capture/pyramid.hpp"

namespace skn::capture {

/// The root mean square of the differences in each channel, for images of one size.
double differenceOf(const QImage& one, const QImage& other);

/// The cells of a picture as images of one size.
struct CellPictures {
    const Pyramid& picture;
    BoardGrid grid;
    QSize size;
    /// Above 1, the picture is made of plain squares of this side, each of which gives one pixel.
    int blockSide = 1;

    QImage at(Cell cell) const { return at(cell, {QPoint(), size}); }
    /// `part` is in pixels of the images, and may reach into the next cells.
    QImage at(Cell cell, QRect part) const;
    /// The median of each channel of each pixel, which is free of JPEG noise and of a mouse pointer. Null for
    /// no cells.
    QImage medianOf(const std::vector<Cell>& cells, QRect part) const;
    QImage medianOf(const std::vector<Cell>& cells) const { return medianOf(cells, {QPoint(), size}); }
    bool shows(Cell cell) const;
};

} // namespace skn::capture
