#pragma once

#include "render/picture.hpp"

#include <QPainter>

namespace skn {

/// The least rectangle of whole pixels around `area` times `factor`.
QRect scaledOutwards(QRect area, qreal factor);

/// Paints `region` of a widget with a picture whose board has its corner at the device pixel `origin`.
/// `paper` shows where the picture is see-through. From then on the painter counts in device pixels.
void paintPicture(QPainter& painter, const QRegion& region, const Picture& picture, QPoint origin,
                  const QBrush& paper);

} // namespace skn
