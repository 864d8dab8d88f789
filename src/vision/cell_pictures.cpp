#include "vision/cell_pictures.hpp"

#include "io/images.hpp"
#include "skin/pixels.hpp"
#include "vision/expectations.hpp"

#include <algorithm>
#include <cmath>

namespace skn::vision {
namespace {

constexpr std::size_t mostSamples = 11;

QRgb medianColour(std::span<const QRgb> colours) {
    if (std::ranges::count(colours, colours.front()) * 2 > std::ssize(colours))
        return colours.front();
    QRgb median = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        std::array<QRgb, mostSamples> sorted{};
        for (std::size_t count = 0; count < colours.size(); ++count) {
            const QRgb value = colours[count] >> shift & 255;
            std::size_t at = count;
            for (; at > 0 && sorted[at - 1] > value; --at)
                sorted[at] = sorted[at - 1];
            sorted[at] = value;
        }
        median |= (sorted[(colours.size() - 1) / 2] + sorted[colours.size() / 2]) / 2 << shift;
    }
    return median;
}

/// Exact for a block of one colour, which Qt's smooth scaling does not promise.
QImage blockMeans(const QImage& image, int side) {
    if (side == 1)
        return image;
    QImage means = blankImage(image.size() / side);
    const int count = side * side;
    for (int y = 0; y < means.height(); ++y)
        for (int x = 0; x < means.width(); ++x) {
            std::array<int, 4> sums{};
            for (int line = y * side; line < (y + 1) * side; ++line)
                for (const QRgb pixel :
                     constRow(image, line).subspan(static_cast<std::size_t>(x) * side, side))
                    sums = {sums[0] + qRed(pixel), sums[1] + qGreen(pixel), sums[2] + qBlue(pixel),
                            sums[3] + qAlpha(pixel)};
            means.setPixel(x, y, qRgba(sums[0] / count, sums[1] / count, sums[2] / count, sums[3] / count));
        }
    return means;
}

} // namespace

double differenceOf(const QImage& one, const QImage& other) {
    qint64 sum = 0;
    for (int y = 0; y < one.height(); ++y) {
        const QRgb* theirs = constRow(other, y).data();
        for (const QRgb ours : constRow(one, y)) {
            const int red = qRed(ours) - qRed(*theirs);
            const int green = qGreen(ours) - qGreen(*theirs);
            const int blue = qBlue(ours) - qBlue(*theirs++);
            sum += red * red + green * green + blue * blue;
        }
    }
    return std::sqrt(static_cast<double>(sum) / (3.0 * one.width() * one.height()));
}

QImage CellPictures::at(Cell cell, QRect part) const {
    const double across = grid.cell.width() / size.width();
    const double down = grid.cell.height() / size.height();
    const QRectF area(grid.cornerOf(cell) + QPointF(part.x() * across, part.y() * down),
                      QSizeF(part.width() * across, part.height() * down));
    return blockMeans(picture.sampled(area, part.size() * blockSide), blockSide);
}

QImage CellPictures::medianOf(const std::vector<Cell>& cells, QRect part) const {
    std::vector<QImage> images;
    for (const Cell cell : spreadOver(cells, mostSamples))
        images.push_back(at(cell, part));
    if (images.size() <= 1)
        return images.empty() ? QImage() : images.front();
    QImage median = blankImage(part.size());
    std::vector<const QRgb*> rows(images.size());
    std::vector<QRgb> colours(images.size());
    for (int y = 0; y < part.height(); ++y) {
        std::ranges::transform(images, rows.begin(),
                               [y](const QImage& image) { return constRow(image, y).data(); });
        for (QRgb& pixel : mutableRow(median, y)) {
            for (std::size_t index = 0; index < rows.size(); ++index)
                colours[index] = *rows[index]++;
            pixel = medianColour(colours);
        }
    }
    return median;
}

bool CellPictures::shows(Cell cell) const {
    return QRectF(QPointF(), picture.size())
        .adjusted(-0.5, -0.5, 0.5, 0.5)
        .contains(QRectF(grid.cornerOf(cell), grid.cell));
}

} // namespace skn::vision
