#pragma once

#include <QImage>

namespace skn {

enum class Turn {
    Flip, ///< Left and right change places.
    Clockwise,
    Anticlockwise,
    Half,
};

// These take and give Format_ARGB32.

QImage turned(const QImage& sprite, Turn turn);
/// Pixels of exactly this red, green and blue become see-through.
QImage withoutColour(const QImage& sprite, QRgb colour);
/// A sprite that fits is centred and never enlarged; a larger one is scaled down to fit.
QImage fittedSprite(const QImage& sprite, QSize tile);

} // namespace skn
