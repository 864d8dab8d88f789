#pragma once

#include <QIcon>
#include <QPainterPath>

namespace skn {

/// The line drawing for a command's name, sharp at any size and in the theme's colours. Null if there is
/// none.
QIcon iconFor(const QString& name);
/// The same drawing on its grid of 24 by 24.
QPainterPath iconPath(const QString& name);
void paintIcon(QPainter& painter, const QString& name, QRectF place, const QColor& colour);

} // namespace skn
