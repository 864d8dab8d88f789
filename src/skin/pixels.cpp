#include "skin/pixels.hpp"

#include "io/images.hpp"

#include <QPainter>

#include <algorithm>
#include <cassert>

namespace skn {
namespace {

template <class Test>
bool allPixels(const QImage& image, Test test) {
    // Counting a whole row is quicker than stopping within it, as it takes several pixels at once.
    for (int y = 0; y < image.height(); ++y)
        if (std::ranges::count_if(constRow(image, y), test) < image.width())
            return false;
    return true;
}

} // namespace

int colourGap(QRgb one, QRgb other) {
    return std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                     std::abs(qBlue(one) - qBlue(other))});
}

bool isOpaque(const QImage& image) {
    return allPixels(image, [](QRgb pixel) { return qAlpha(pixel) == 255; });
}

bool isInvisible(const QImage& image) {
    return allPixels(image, [](QRgb pixel) { return qAlpha(pixel) == 0; });
}

bool isFlat(const QImage& image) {
    return isInvisible(image) ||
           allPixels(image, [first = constRow(image, 0)[0]](QRgb pixel) { return pixel == first; });
}

QRgb keyColourOf(const QImage& tile) {
    return constRow(tile, tile.height() - 1)[0];
}

void paste(QImage& target, QPoint at, const QImage& source, QRect part) {
    if (part.isEmpty())
        return;
    assert(source.rect().contains(part) && target.rect().contains(QRect(at, part.size())));
    for (int y = 0; y < part.height(); ++y)
        std::ranges::copy(constRow(source, part.y() + y).subspan(part.x(), part.width()),
                          mutableRow(target, at.y() + y).begin() + at.x());
}

QImage sheetOf(std::span<const QImage> tiles, int columns) {
    const QSize tile = tiles.front().size();
    const int count = static_cast<int>(tiles.size());
    QImage sheet = blankImage({tile.width() * columns, tile.height() * ((count + columns - 1) / columns)});
    for (int index = 0; index < count; ++index)
        paste(sheet, {index % columns * tile.width(), index / columns * tile.height()}, tiles[index],
              tiles[index].rect());
    return sheet;
}

QImage blended(const QImage& below, const QImage& above, QPoint at) {
    if (below.isNull() || above.isNull())
        return below.isNull() ? above : below;
    QImage result = below.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    QPainter(&result).drawImage(at, above);
    return result.convertToFormat(QImage::Format_ARGB32);
}

QImage rolled(const QImage& tile, QPoint shift) {
    QImage result = blankImage(tile.size());
    for (int y = 0; y < tile.height(); ++y) {
        const std::span<const QRgb> row = constRow(tile, y);
        std::ranges::rotate_copy(row, row.end() - shift.x(),
                                 mutableRow(result, (y + shift.y()) % tile.height()).begin());
    }
    return result;
}

QImage rotatedTile(const QImage& tile, int quarterTurns) {
    return tile.transformed(QTransform().rotate(90.0 * quarterTurns))
        .scaled(tile.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .convertToFormat(QImage::Format_ARGB32);
}

std::array<QRect, 4> quartersOf(QSize tile) {
    const int left = tile.width() / 2;
    const int top = tile.height() / 2;
    const int right = tile.width() - left;
    const int bottom = tile.height() - top;
    return {QRect(0, 0, left, top), QRect(left, 0, right, top), QRect(0, top, left, bottom),
            QRect(left, top, right, bottom)};
}

} // namespace skn
