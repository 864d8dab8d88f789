#include "app/board/picture_painting.hpp"

namespace skn {
namespace {

void copyBand(QPainter& painter, const QImage& image, QRect band) {
    // Qt would hand more rows to other threads, which takes longer than copying them.
    constexpr int rows = 64;
    // A widget may start half a device pixel in. All parts must then be rounded the same way, and not by Qt,
    // which leaves out a part that has a single row in sight.
    const QPointF start = painter.deviceTransform().map(QPointF());
    const QPointF toWholePixels = (start + QPointF(0.01, 0.01)).toPoint() - start;
    for (int top = 0; top < band.height(); top += rows)
        painter.drawImage(band.topLeft() + QPoint(0, top) + toWholePixels, image,
                          QRect(0, top, band.width(), std::min(rows, band.height() - top)));
}

void paintInBands(QPainter& painter, QRect pixels, const Picture& picture, QPoint origin) {
    // So many stay in the processor's cache between drawing and copying.
    constexpr int bandPixels = 250'000;
    const int rows = std::clamp(bandPixels / pixels.width(), 1, pixels.height());
    QImage image(pixels.width(), rows, picture.format());
    for (int top = pixels.top(); top <= pixels.bottom(); top += rows) {
        const QRect band = QRect(pixels.left(), top, pixels.width(), rows) & pixels;
        paintScene(picture.scene(band.translated(-origin)), image);
        copyBand(painter, image, band);
    }
}

} // namespace

QRect scaledOutwards(QRect area, qreal factor) {
    return QRectF(QPointF(area.topLeft()) * factor, QSizeF(area.size()) * factor).toAlignedRect();
}

void paintPicture(QPainter& painter, const QRegion& region, const Picture& picture, QPoint origin,
                  const QBrush& paper) {
    const qreal ratio = painter.device()->devicePixelRatioF();
    if (!picture.isOpaque())
        painter.fillRect(region.boundingRect(), paper);
    painter.scale(1 / ratio, 1 / ratio);
    // Qt may round the region's edges further out. As a region, no see-through pixel is painted twice.
    QRegion pixels;
    for (const QRect& part : region)
        pixels += scaledOutwards(part, ratio).adjusted(-1, -1, 1, 1);
    for (const QRect& part : pixels)
        paintInBands(painter, part, picture, origin);
}

} // namespace skn
