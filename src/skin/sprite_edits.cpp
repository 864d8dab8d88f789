#include "skin/sprite_edits.hpp"

#include "io/images.hpp"
#include "skin/pixels.hpp"
#include "skin/scaling.hpp"

#include <QTransform>
#include <algorithm>

namespace skn {

QImage turned(const QImage& sprite, Turn turn) {
    if (turn == Turn::Flip)
        return sprite.transformed(QTransform::fromScale(-1, 1));
    return sprite.transformed(
        QTransform().rotate(90.0 * (turn == Turn::Half ? 2 : (turn == Turn::Clockwise ? 1 : 3))));
}

QImage withoutColour(const QImage& sprite, QRgb colour) {
    QImage keyed = sprite;
    for (int y = 0; y < keyed.height(); ++y)
        std::ranges::replace_if(
            mutableRow(keyed, y), [colour](QRgb pixel) { return ((pixel ^ colour) & RGB_MASK) == 0; }, 0U);
    return keyed;
}

QImage fittedSprite(const QImage& sprite, QSize tile) {
    if (sprite.size() == tile)
        return sprite;
    const bool fits = sprite.size().boundedTo(tile) == sprite.size();
    const QImage fitted =
        fits ? sprite
             : scaledImage(sprite, sprite.size().scaled(tile, Qt::KeepAspectRatio).expandedTo({1, 1}),
                           Filter::Smooth);
    QImage centred = blankImage(tile);
    paste(centred, {(tile.width() - fitted.width()) / 2, (tile.height() - fitted.height()) / 2}, fitted,
          fitted.rect());
    return centred;
}

} // namespace skn
