#include "render/cell_painter.hpp"

#include "render/picture.hpp"
#include "skin/pixels.hpp"

#include <cstring>

namespace skn {
namespace {

template <class Value>
void appendBytes(std::string& key, const Value& value) {
    key.append(reinterpret_cast<const char*>(&value), sizeof value);
}

} // namespace

const std::string& CellPainter::pixelsOf(const Scene& scene) {
    constexpr std::size_t mostBytes = 32 << 20;
    const QPoint corner = scene.area.topLeft();
    key_.clear();
    bool showsPattern = scene.pattern != nullptr;
    for (const Sprite& sprite : scene.sprites) {
        const QRect place(sprite.at, sprite.part.size());
        if (!place.intersects(scene.area))
            continue;
        showsPattern = showsPattern && (sprite.image->hasAlphaChannel() || !place.contains(scene.area));
        appendBytes(key_, Sprite{sprite.image, sprite.part, sprite.at - corner});
    }
    if (showsPattern)
        appendBytes(key_, QPoint(corner.x() % scene.pattern->width(), corner.y() % scene.pattern->height()));
    if (const auto known = pixelsByScene_.find(key_); known != pixelsByScene_.end())
        return known->second;

    if (bytesKept_ > mostBytes) {
        pixelsByScene_.clear();
        bytesKept_ = 0;
    }
    QImage image(scene.area.size(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    paintScene(scene, image);
    std::string& pixels = pixelsByScene_[key_];
    for (int y = 0; y < image.height(); ++y)
        for (const QRgb pixel : constRow(image, y))
            pixels.append({static_cast<char>(qRed(pixel)), static_cast<char>(qGreen(pixel)),
                           static_cast<char>(qBlue(pixel))});
    bytesKept_ += key_.size() + pixels.size();
    return pixels;
}

void CellPainter::paint(const Stage& stage, Cell cell, std::uint8_t* picture, std::size_t rowBytes) {
    const QRect area = areaOf(cell, tiles_.tileSize());
    const char* pixels = pixelsOf(sceneOf(stage, tiles_, area)).data();
    const std::size_t width = 3 * static_cast<std::size_t>(area.width());
    for (int y = area.top(); y <= area.bottom(); ++y, pixels += width)
        std::memcpy(picture + y * rowBytes + cell.x * width, pixels, width);
}

} // namespace skn
