#include "skin/scaling.hpp"

#include "io/images.hpp"
#include "io/limits.hpp"
#include "skin/large_sprites.hpp"
#include "skin/pixels.hpp"
#include "skin/tile_limits.hpp"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace skn {
namespace {

bool isPixelArt(const Skin& skin) {
    constexpr int largestPixelArtTile = 32;
    constexpr qsizetype mostColours = 256;
    if (skin.tileSize.width() > largestPixelArtTile)
        return false;
    QSet<QRgb> colours;
    for (const Tile& tile : skin.tiles) {
        const QImage& image = tile.isLarge() ? tile.large.image : tile.image;
        for (int y = 0; y < image.height() && colours.size() <= mostColours; ++y)
            for (const QRgb pixel : constRow(image, y))
                colours.insert(pixel);
    }
    return colours.size() <= mostColours;
}

int scaledLength(int length, int from, int to) {
    return static_cast<int>(std::lround(static_cast<double>(length) * to / std::max(from, 1)));
}

int nextMultiple(int length, int step) {
    return (length + step - 1) / step * step;
}

} // namespace

Filter chooseFilter(const Skin& skin, Filter wanted) {
    if (wanted != Filter::Auto)
        return wanted;
    return isPixelArt(skin) ? Filter::Crisp : Filter::Smooth;
}

QImage scaledForDrawing(const QImage& image, QSize size, Filter filter) {
    QImage result =
        image.convertToFormat(isOpaque(image) ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    if (filter == Filter::Crisp)
        result = result.scaled(nextMultiple(size.width(), image.width()),
                               nextMultiple(size.height(), image.height()));
    return result.scaled(size, Qt::IgnoreAspectRatio,
                         filter == Filter::Nearest ? Qt::FastTransformation : Qt::SmoothTransformation);
}

QImage scaledImage(const QImage& image, QSize size, Filter filter) {
    return (image.size() == size ? image : scaledForDrawing(image, size, filter))
        .convertToFormat(QImage::Format_ARGB32);
}

QImage stretchedImage(const QImage& image, QSize size) {
    if (image.size() == size)
        return image;
    const auto nearest = [](int at, int from, int to) { return (2 * at + 1) * from / (2 * to); };
    QImage result = blankImage(size);
    for (int y = 0; y < size.height(); ++y) {
        const std::span<const QRgb> source = constRow(image, nearest(y, image.height(), size.height()));
        const std::span<QRgb> row = mutableRow(result, y);
        for (int x = 0; x < size.width(); ++x)
            row[x] = source[nearest(x, image.width(), size.width())];
    }
    return result;
}

QRect Scale::of(QRect area) const {
    // Halves go up, also below zero, so that an edge is rounded alike in every cell.
    const auto edge = [](int at, int before, int after) {
        return static_cast<int>(std::floor(static_cast<double>(at) * after / std::max(before, 1) + 0.5));
    };
    const QPoint first(edge(area.x(), from.width(), to.width()), edge(area.y(), from.height(), to.height()));
    const QSize size(edge(area.x() + area.width(), from.width(), to.width()) - first.x(),
                     edge(area.y() + area.height(), from.height(), to.height()) - first.y());
    return {first, size.expandedTo({1, 1})};
}

QPoint Scale::of(QPoint point) const {
    // Half a tile stays half a tile, rounded down, so that a wall top keeps to the walls' quarters.
    const auto along = [](int length, int before, int after) {
        return length == before / 2 && before > 1 ? after / 2 : scaledLength(length, before, after);
    };
    return {along(point.x(), from.width(), to.width()), along(point.y(), from.height(), to.height())};
}

QSize Scale::of(QSize size) const {
    return QSize(scaledLength(size.width(), from.width(), to.width()),
                 scaledLength(size.height(), from.height(), to.height()))
        .expandedTo({1, 1});
}

QMargins Scale::of(QMargins margins) const {
    const QPoint topLeft = of(QPoint(margins.left(), margins.top()));
    const QPoint bottomRight = of(QPoint(margins.right(), margins.bottom()));
    return {topLeft.x(), topLeft.y(), bottomRight.x(), bottomRight.y()};
}

QSize tileSizeForWidth(const Skin& skin, int width) {
    const int height =
        skin.tileSize.isEmpty() ? width : scaledLength(skin.tileSize.height(), skin.tileSize.width(), width);
    return {width, std::max(height, 1)};
}

int widestTile(const Skin& skin) {
    if (skin.tileSize.isEmpty())
        return limits::tileSide;
    double factor =
        static_cast<double>(limits::tileSide) / std::max(skin.tileSize.width(), skin.tileSize.height());
    if (const QRect reach = reachOf(skin); skin.hasLargeSprites())
        factor = std::min(
            factor, std::sqrt(static_cast<double>(limits::imagePixels) / reach.width() / reach.height()));
    if (!skin.background.isNull())
        factor = std::min(factor, std::sqrt(static_cast<double>(limits::imagePixels) /
                                            skin.background.width() / skin.background.height()));
    return std::max(skin.tileSize.width(), static_cast<int>(factor * skin.tileSize.width() + 1e-6));
}

Result<QSize> chooseTileSize(const Skin& skin, std::optional<int> width) {
    if (width && *width < 1)
        return fail(Code::Usage, {}, i18n("the tile width is {}; expected at least 1", *width));
    if (width > widestTile(skin))
        return failUnlessSmaller(Code::TileTooLarge, {},
                                 i18n("at a width of {} px this skin is past the limit of {} px for a tile "
                                      "or {} megapixels for its background; the widest tile is {} px",
                                      *width, limits::tileSide, limits::imagePixels / 1'000'000,
                                      widestTile(skin)),
                                 widestTile(skin));
    return width ? tileSizeForWidth(skin, *width) : skin.tileSize;
}

Result<Skin> resizedSkin(const Skin& skin, QSize tileSize) {
    if (tileSize == skin.tileSize)
        return skin;
    SKN_CHECK(chooseTileSize(skin, tileSize.width()));
    SKN_CHECK(checkTileLimits(tileSize, std::ssize(skin.tiles), {}));
    const Scale scale{skin.tileSize, tileSize};
    const Filter filter = chooseFilter(skin, Filter::Auto);
    Skin resized = skin;
    resized.tileSize = tileSize;
    for (Tile& tile : resized.tiles) {
        tile = {.image = scaledImage(tile.visible(), tileSize, filter), .large = tile.large};
        if (const QRect area = scale.of(tile.large.area()); tile.isLarge())
            tile.large = {scaledImage(tile.large.image, area.size(), filter), area.topLeft()};
    }
    if (!skin.background.isNull())
        resized.background = scaledImage(skin.background, scale.of(skin.background.size()), filter);
    resized.wallTopOffset = scale.of(skin.wallTopOffset);
    resized.trim = scale.of(skin.trim);
    return resized;
}

} // namespace skn
