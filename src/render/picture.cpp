#include "render/picture.hpp"

#include "skin/pixels.hpp"

#include <QPainter>

#include <algorithm>
#include <cassert>

namespace skn {
namespace {

int wrapped(int position, int period) {
    return (position % period + period) % period;
}

/// Fills `row` with `period` over and over, starting `phase` pixels into it.
void repeatInto(std::span<QRgb> row, std::span<const QRgb> period, std::size_t phase) {
    std::size_t filled = 0;
    const auto append = [&](std::span<const QRgb> pixels) {
        const std::size_t count = std::min(pixels.size(), row.size() - filled);
        std::ranges::copy(pixels.first(count), row.subspan(filled).begin());
        filled += count;
    };
    append(period.subspan(phase));
    append(period.first(phase));
    while (filled < row.size())
        append(row.first(filled));
}

// A QBrush would do, but Qt hands its rows to other threads, which takes longer than a thin strip does.
void paintBackdrop(const Scene& scene, QImage& target) {
    const QImage* pattern = scene.pattern;
    if (pattern == nullptr) {
        target.fill(0U);
        return;
    }
    const int phase = wrapped(scene.area.x(), pattern->width());
    for (int y = 0; y < scene.area.height(); ++y)
        repeatInto(mutableRow(target, y).first(scene.area.width()),
                   constRow(*pattern, wrapped(scene.area.y() + y, pattern->height())), phase);
}

QRect pictureArea(const Picture& picture, QRect overhanging, QSize tile) {
    return areaOf(picture.stage.board, tile, picture.marginCells) |
           Scale{picture.tiles.skin().tileSize, tile}.of(overhanging);
}

} // namespace

void paintScene(const Scene& scene, QImage& target) {
    // Memory has run out.
    if (target.isNull())
        return;
    assert(target.width() >= scene.area.width() && target.height() >= scene.area.height());
    paintBackdrop(scene, target);
    QPainter painter(&target);
    for (const Sprite& sprite : scene.sprites)
        painter.drawImage(sprite.at - scene.area.topLeft(), *sprite.image, sprite.part);
}

QRect Picture::area() const {
    return pictureArea(*this, overhangingAreaOf(stage.board, tiles.skin()), tiles.tileSize());
}

bool Picture::isOpaque() const {
    return backdrop == Backdrop::Skin && tiles.pattern() != nullptr && !tiles.pattern()->hasAlphaChannel();
}

QImage::Format Picture::format() const {
    return isOpaque() ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied;
}

QImage Picture::draw(QRect part) const {
    QImage image(part.size(), format());
    if (!image.isNull())
        paintScene(scene(part), image);
    return image;
}

Status checkPictureSize(const Picture& picture, PictureLimit limit, const Place& place) {
    const auto fits = [&](QSize size) {
        return size.width() <= limit.side && size.height() <= limit.side &&
               qint64{size.width()} * size.height() <= limit.pixels;
    };
    const QSize size = picture.area().size();
    if (fits(size))
        return {};
    const Skin& skin = picture.tiles.skin();
    const QRect overhanging = overhangingAreaOf(picture.stage.board, skin);
    int width = picture.tiles.tileSize().width();
    while (width > 1 && !fits(pictureArea(picture, overhanging, tileSizeForWidth(skin, width)).size()))
        --width;
    return failUnlessSmaller(Code::PictureTooLarge, place,
                             i18n("the picture would be {} pixels, past the limit of {} px a side and {} "
                                  "megapixels; the widest tile is {} px",
                                  size, limit.side, limit.pixels / 1'000'000, width),
                             width);
}

QSize tileSizeToFit(const Skin& skin, const Board& board, QSize room) {
    int width = std::clamp(room.width() / std::max(board.width(), 1), 1, widestTile(skin));
    const QRect overhanging = overhangingAreaOf(board, skin);
    const auto sizeAt = [&](QSize tile) {
        return (areaOf(board, tile) | Scale{skin.tileSize, tile}.of(overhanging)).size();
    };
    while (width > 1 && sizeAt(tileSizeForWidth(skin, width)).expandedTo(room) != room)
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
