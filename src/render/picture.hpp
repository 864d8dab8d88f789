#pragma once

#include "render/scene.hpp"

namespace skn {

/// Draws the scene's area at the corner of `target`, which is at least as large and has Picture::format().
void paintScene(const Scene& scene, QImage& target);

/// A stage in a skin, which can be drawn whole or a part at a time.
struct Picture {
    Stage stage;
    const TileSet& tiles;
    int marginCells = 0;
    Backdrop backdrop = Backdrop::Skin;

    QRect area() const;
    Scene scene(QRect part) const { return sceneOf(stage, tiles, part, backdrop); }
    bool isOpaque() const;
    QImage::Format format() const;
    /// Null if memory runs out.
    QImage draw(QRect part) const;
    QImage draw() const { return draw(area()); }
};

/// How large a picture may be.
struct PictureLimit {
    int side;
    qint64 pixels;
};

/// Refuses a picture that is too large, naming a tile width that fits.
Status checkPictureSize(const Picture& picture, PictureLimit limit, const Place& place);

/// The largest tile size, in the skin's proportions, at which the board fits into `room`. At least 1x1.
QSize tileSizeToFit(const Skin& skin, const Board& board, QSize room);

/// The board as large as it can be drawn within `room`.
QImage drawThumbnail(const Board& board, const Skin& skin, QSize room);

} // namespace skn
