#pragma once

#include "vision/board_grid.hpp"
#include "vision/pyramid.hpp"

namespace skn::vision {

/// The root mean square of the differences in each channel, for images of one size.
double differenceOf(const QImage& one, const QImage& other);

/// The cells of a picture as images of one size.
struct CellPictures {
    const Pyramid& picture;
    BoardGrid grid;
    QSize size;
    /// Each pixel of an image is the mean of a square of samples with this side.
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

} // namespace skn::vision
