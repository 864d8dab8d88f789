#pragma once

#include "io/result.hpp"
#include "skin/skin.hpp"

namespace skn {

enum class Filter {
    Auto, ///< Crisp for pixel art, else Smooth.
    Smooth,
    Nearest,
    Crisp, ///< Hard pixel edges at any size: enlarged by a whole factor, then smoothly reduced.
};

/// What Filter::Auto means for this skin; any other filter is returned as it is.
Filter chooseFilter(const Skin& skin, Filter wanted);

/// Scales an image alone, with premultiplied alpha. The result is Format_RGB32 if it is opaque,
/// and Format_ARGB32_Premultiplied otherwise.
QImage scaledForDrawing(const QImage& image, QSize size, Filter filter);
/// The same as Format_ARGB32. An image of the right size stays exactly as it is.
QImage scaledImage(const QImage& image, QSize size, Filter filter);

/// Repeats or drops whole rows and columns of a Format_ARGB32 image, so that an enlargement can be undone
/// exactly.
QImage stretchedImage(const QImage& image, QSize size);

/// The change from one tile size to another, for everything that is measured in a skin's pixels.
struct Scale {
    QSize from;
    QSize to;

    QPoint of(QPoint point) const;
    QSize of(QSize size) const;
    QMargins of(QMargins margins) const;
    /// Each edge is scaled by itself, so one that lies on a cell's edge stays there.
    QRect of(QRect area) const;
};

/// The tile size with this width and the skin's proportions.
QSize tileSizeForWidth(const Skin& skin, int width);
/// The largest width at which the tiles and the background stay within the limits.
int widestTile(const Skin& skin);
/// The size for `--tile`, which defaults to the skin's own.
Result<QSize> chooseTileSize(const Skin& skin, std::optional<int> width);

/// The whole skin at another tile size, with colour keys turned into alpha.
Result<Skin> resizedSkin(const Skin& skin, QSize tileSize);

} // namespace skn
