#include "render/sprite_texture.hpp"

#include "io/images.hpp"
#include "render/picture.hpp"
#include "skin/atlas_sheet.hpp"
#include "skin/pixels.hpp"

namespace skn {
namespace {

/// Repeated until it is so large that a board needs only a few copies.
QImage repeatedPattern(const QImage& pattern) {
    constexpr int leastSide = 256;
    const auto repeated = [](int side) { return (leastSide + side - 1) / side * side; };
    const Scene repeats{.area = {0, 0, repeated(pattern.width()), repeated(pattern.height())},
                        .pattern = &pattern};
    QImage image(repeats.area.size(), pattern.format());
    paintScene(repeats, image);
    return image;
}

int multipleAtOrBelow(int position, int period) {
    return position - (position % period + period) % period;
}

} // namespace

Result<SpriteTexture> SpriteTexture::of(const TileSet& tiles) {
    // What graphics cards take.
    constexpr int longestSide = 16'384;
    // The background is not on the sheet's grid, whose every place would be as large as it.
    const bool hasBackground = !tiles.skin().background.isNull();
    AtlasSheet sheet;
    std::vector<std::pair<const QImage*, int>> numbers;
    for (const QImage* image : tiles.images())
        if (!image->isNull() && (!hasBackground || image != tiles.pattern()))
            numbers.emplace_back(image, sheet.add(*image));
    AtlasSheet patternSheet;
    if (tiles.pattern() != nullptr)
        patternSheet.add(repeatedPattern(*tiles.pattern()));
    const QSize below = tiles.pattern() != nullptr ? patternSheet.size() : QSize(0, 0);
    const QSize size(std::max(sheet.size().width(), below.width()), sheet.size().height() + below.height());
    if (std::max(size.width(), size.height()) > longestSide)
        return fail(
            Code::PictureTooLarge, {},
            qformat("the texture would be {} pixels, past the limit of {} a side; choose a narrower tile",
                    size, longestSide));
    SpriteTexture texture;
    texture.image_ = blankImage(size);
    if (texture.image_.isNull())
        return outOfMemory(size, {});
    SKN_TRY(sprites, sheet.picture({}));
    paste(texture.image_, {}, sprites, sprites.rect());
    for (const auto& [image, number] : numbers)
        texture.corners_[image] = sheet.placeOf(number).topLeft();
    if (tiles.pattern() != nullptr) {
        SKN_TRY(pattern, patternSheet.picture({}));
        paste(texture.image_, {0, sprites.height()}, pattern, pattern.rect());
        texture.pattern_ = patternSheet.placeOf(0).translated(0, sprites.height());
    }
    return texture;
}

std::vector<SpriteTexture::Copy> SpriteTexture::copiesFor(const Scene& scene) const {
    std::vector<Copy> copies;
    const auto add = [&](QRect source, QPoint at) {
        if (const QRect shown = QRect(at, source.size()) & scene.area; !shown.isEmpty())
            copies.push_back(
                {shown.translated(source.topLeft() - at), shown.topLeft() - scene.area.topLeft()});
    };
    if (scene.pattern != nullptr)
        for (int y = multipleAtOrBelow(scene.area.top(), pattern_.height()); y <= scene.area.bottom();
             y += pattern_.height())
            for (int x = multipleAtOrBelow(scene.area.left(), pattern_.width()); x <= scene.area.right();
                 x += pattern_.width())
                add(pattern_, {x, y});
    for (const Sprite& sprite : scene.sprites)
        if (!sprite.image->isNull())
            add(sprite.part.translated(corners_.at(sprite.image)), sprite.at);
    return copies;
}

} // namespace skn
