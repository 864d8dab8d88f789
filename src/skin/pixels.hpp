#pragma once

#include <QImage>

#include <span>

/// Exact operations on 32-bit images. QPainter would round see-through pixels on the way.
namespace skn {

inline std::span<const QRgb> constRow(const QImage& image, int y) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
}

inline std::span<QRgb> mutableRow(QImage& image, int y) {
    return {reinterpret_cast<QRgb*>(image.scanLine(y)), static_cast<std::size_t>(image.width())};
}

/// The largest difference in red, green or blue.
int colourGap(QRgb one, QRgb other);

bool isOpaque(const QImage& image);
bool isInvisible(const QImage& image);
/// Invisible, or one colour all over.
bool isFlat(const QImage& image);

QRgb keyColourOf(const QImage& tile);

/// Copies `part` of `source` to `at`, replacing what was there. Both must lie inside their images.
void paste(QImage& target, QPoint at, const QImage& source, QRect part);
/// Images of one size, left to right in rows of `columns`.
QImage sheetOf(std::span<const QImage> tiles, int columns);
/// Normal alpha blending; either image may be null.
QImage blended(const QImage& below, const QImage& above, QPoint at = {});
/// The tile moved right and down by `shift`, with what leaves one side entering at the other.
QImage rolled(const QImage& tile, QPoint shift);
/// Turned clockwise, and brought back to its own size if it is not square.
QImage rotatedTile(const QImage& tile, int quarterTurns);

/// Top left, top right, bottom left, bottom right. The left and top ones are half a tile, rounded down.
std::array<QRect, 4> quartersOf(QSize tile);

} // namespace skn
