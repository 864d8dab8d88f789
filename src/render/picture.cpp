#include "render/picture.hpp"

#include <QPainter>

#include <cmath>

namespace skn {

void paintScene(const Scene& scene, QImage& target, QPoint at) {
    const QRect area(at, scene.area.size());
    const QPoint shift = at - scene.area.topLeft();
    QPainter painter(&target);
    painter.setClipRect(area);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    if (scene.pattern != nullptr) {
        painter.setBrushOrigin(shift.x() % scene.pattern->width(), shift.y() % scene.pattern->height());
        painter.fillRect(area, QBrush(*scene.pattern));
    } else {
        painter.fillRect(area, Qt::transparent);
    }
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    for (const Sprite& sprite : scene.sprites)
        painter.drawImage(sprite.at + shift, *sprite.image, sprite.part);
}

bool Picture::isOpaque() const {
    return backdrop == Backdrop::Skin && tiles.pattern() != nullptr && !tiles.pattern()->hasAlphaChannel();
}

QImage Picture::draw(QRect part) const {
    QImage image(part.size(), isOpaque() ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    if (!image.isNull())
        paintScene(scene(part), image);
    return image;
}

Status checkPictureSize(const Picture& picture, PictureLimit limit, const Place& place) {
    const auto sizeAt = [&](QSize tile) {
        return areaOf(picture.stage.board, tile, picture.marginCells).size();
    };
    const auto fits = [&](QSize size) {
        return size.width() <= limit.side && size.height() <= limit.side &&
               qint64{size.width()} * size.height() <= limit.pixels;
    };
    const QSize size = picture.area().size();
    if (fits(size))
        return {};
    int width = picture.tiles.tileSize().width();
    while (width > 1 && !fits(sizeAt(tileSizeForWidth(picture.tiles.skin(), width))))
        --width;
    return failUnlessSmaller(Code::PictureTooLarge, place,
                             i18n("the picture would be {} pixels, past the limit of {} px a side and {} "
                                  "megapixels; the widest tile is {} px",
                                  size, limit.side, limit.pixels / 1'000'000, width),
                             width);
}

QSize tileSizeToFit(const Skin& skin, const Board& board, QSize room) {
    int width = std::clamp(room.width() / std::max(board.width(), 1), 1, widestTile(skin));
    while (width > 1 && tileSizeForWidth(skin, width).height() * board.height() > room.height())
        --width;
    return tileSizeForWidth(skin, width);
}

QImage drawThumbnail(const Board& board, const Skin& skin, QSize room) {
    const TileSet tiles(skin, tileSizeToFit(skin, board, room));
    const QImage image = Picture{{board}, tiles}.draw();
    const bool fits = image.width() <= room.width() && image.height() <= room.height();
    return fits ? image : image.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace skn
