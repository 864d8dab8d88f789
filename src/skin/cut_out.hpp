#pragma once

#include <QImage>

namespace skn {

/// Frees a piece that was painted onto its ground: from the edges inwards, pixels that match the ground
/// within `tolerancePercent` become see-through. Both images are Format_ARGB32 and of one size.
QImage cutOut(const QImage& piece, const QImage& ground, int tolerancePercent);

} // namespace skn
