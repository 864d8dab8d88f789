#include "authoring/placing.hpp"

#include "authoring/edits.hpp"
#include "authoring/joined_walls.hpp"
#include "authoring/templates.hpp"
#include "io/images.hpp"
#include "io/limits.hpp"
#include "skin/pixels.hpp"
#include "skin/scaling.hpp"
#include "skin/tile_limits.hpp"

#include <algorithm>

namespace skn {
namespace {

/// The tile at another size. Its empty border is given up before it is scaled down.
QImage refittedTile(const QImage& tile, QSize size) {
    const QImage middle =
        tile.copy({QPoint(tile.width() - size.width(), tile.height() - size.height()) / 2, size});
    const auto countVisible = [](const QImage& image) {
        qint64 count = 0;
        for (int y = 0; y < image.height(); ++y)
            count += std::ranges::count_if(constRow(image, y), [](QRgb pixel) { return qAlpha(pixel) > 0; });
        return count;
    };
    return size.width() < tile.width() && countVisible(middle) == countVisible(tile)
               ? middle
               : fittedSprite(tile, size);
}

Status settleTileSize(Skin& skin, Slot slot, const std::vector<QImage>& sprites) {
    if (skin.indices[Slot::Floor])
        return {};
    int side = skin.tiles.empty() ? 1 : skin.tileSize.width();
    for (const QImage& sprite : sprites)
        side = slot == Slot::Floor ? sprite.width() : std::max({side, sprite.width(), sprite.height()});
    const QSize size(side, side);
    SKN_CHECK(checkTileLimits(size, std::ssize(skin.tiles) + 1, {}));
    if (size == skin.tileSize)
        return {};
    for (Tile& tile : skin.tiles)
        tile = {refittedTile(tile.visible(), size)};
    skin.tileSize = size;
    skin.wallTopOffset = skin.halfTile();
    return {};
}

int internSprite(Skin& skin, const QImage& sprite) {
    return skin.intern(fittedSprite(sprite.convertToFormat(QImage::Format_ARGB32), skin.tileSize));
}

std::vector<int> internSprites(Skin& skin, const std::vector<QImage>& sprites) {
    std::vector<int> tiles;
    tiles.reserve(sprites.size());
    for (const QImage& sprite : sprites)
        tiles.push_back(internSprite(skin, sprite));
    return tiles;
}

void setFrameTiles(Skin& skin, Slot slot, const std::vector<int>& tiles) {
    if (tiles.empty())
        skin.frames.erase(slot);
    else
        skin.frames[slot] = tiles;
}

std::vector<QImage> imagesOfTiles(const Skin& skin, std::span<const int> tiles) {
    std::vector<QImage> images;
    for (const int tile : tiles)
        images.push_back(skin.tiles[tile].visible());
    return images;
}

/// The strip may give see-through pixels another colour.
bool looksTheSame(const QImage& one, const QImage& other) {
    for (int y = 0; y < one.height(); ++y)
        if (!std::ranges::equal(constRow(one, y), constRow(other, y), [](QRgb left, QRgb right) {
                return left == right || qAlpha(left | right) == 0;
            }))
            return false;
    return true;
}

Status requireRoomForFrames(Slot slot, qsizetype count) {
    if (!mayHaveFrames(slot))
        return fail(Code::BadFrames, {},
                    i18n("{} takes one sprite; only the man and the boxes have frames", keyOf(slot)));
    if (count > limits::frames)
        return fail(Code::BadFrames, {}, i18np("an element has at most %n frames", limits::frames));
    return {};
}

Status placeSprite(Skin& skin, Slot slot, const QImage& sprite) {
    SKN_CHECK(settleTileSize(skin, slot, {sprite}));
    if (slot == Slot::Wall) {
        for (const WallMask mask : allWallMasks)
            skin.indices[wallSlot(mask)].reset();
        skin.indices[Slot::WallTop].reset();
    }
    if (slot == Slot::WallTop && !skin.indices[slot])
        skin.wallTopOffset = skin.halfTile();
    // A floor that is not square would leave gaps between the cells.
    const bool isStretched = slot == Slot::Floor && sprite.width() != sprite.height();
    skin.indices[slot] =
        internSprite(skin, isStretched ? scaledImage(sprite, skin.tileSize, Filter::Smooth) : sprite);
    return {};
}

} // namespace

Status placeSprites(SknFile& file, Slot slot, const std::vector<QImage>& sprites) {
    if (sprites.empty())
        return fail(Code::BadImage, {}, i18n("no sprite is selected"));
    if (sprites.size() > 1)
        SKN_CHECK(requireRoomForFrames(slot, std::ssize(sprites)));
    return editSkinTidily(file, [&](Skin& skin) -> Status {
        SKN_CHECK(settleTileSize(skin, slot, sprites));
        SKN_CHECK(placeSprite(skin, slot, sprites.front()));
        setFrameTiles(skin, slot, sprites.size() > 1 ? internSprites(skin, sprites) : std::vector<int>());
        return {};
    });
}

Status insertFrames(SknFile& file, Slot slot, int before, const std::vector<QImage>& sprites) {
    return editSkinTidily(file, [&](Skin& skin) -> Status {
        std::vector<int> frames = skin.frames[slot];
        SKN_CHECK(requireRoomForFrames(slot, std::ssize(frames) + std::ssize(sprites)));
        SKN_CHECK(settleTileSize(skin, slot, sprites));
        const std::vector<int> added = internSprites(skin, sprites);
        frames.insert(frames.begin() + std::clamp<qsizetype>(before, 0, std::ssize(frames)), added.begin(),
                      added.end());
        // Still pictures and other readers need the key's own tile.
        if (!skin.indices[slot] && !frames.empty())
            skin.indices[slot] = frames.front();
        setFrameTiles(skin, slot, frames);
        return {};
    });
}

Status arrangeFrames(SknFile& file, Slot slot, const std::vector<int>& positions) {
    return editSkinTidily(file, [&](Skin& skin) -> Status {
        const std::vector<int> frames = skin.frames[slot];
        std::vector<int> kept;
        for (const int position : positions) {
            if (position < 0 || position >= std::ssize(frames))
                return fail(Code::BadFrames, {}, i18n("{} has no frame {}", keyOf(slot), position + 1));
            kept.push_back(frames[position]);
        }
        setFrameTiles(skin, slot, kept);
        return {};
    });
}

Status turnElement(SknFile& file, Slot slot, Turn turn) {
    return editSkinTidily(file, [&](Skin& skin) -> Status {
        if (!skin.resolve(slot))
            return fail(Code::MissingKey, {}, i18n("{} has no tile to turn", keyOf(slot)));
        std::vector<QImage> frames = imagesOfTiles(skin, skin.framesOf(slot));
        for (QImage& frame : frames)
            frame = turned(frame, turn);
        skin.assign(slot, turned(skin.imageOf(slot), turn));
        setFrameTiles(skin, slot, internSprites(skin, frames));
        return {};
    });
}

Status takeElements(SknFile& file, const Skin& from) {
    if (from.tiles.empty())
        return {};
    SKN_TRY(square, resizedSkin(from, {from.tileSize.width(), from.tileSize.width()}));
    return editSkinTidily(file, [&](Skin& skin) -> Status {
        if (std::ranges::all_of(neededSlots, [&](Slot slot) { return square.resolve(slot).has_value(); })) {
            skin.indices = {};
            skin.frames.clear();
        }
        // The floor comes first, and Wall before the walls that it would clear.
        for (const Slot slot : allSlots) {
            if (square.indices[slot]) {
                SKN_CHECK(placeSprite(skin, slot, square.imageOf(slot)));
                skin.frames.erase(slot);
            }
        }
        for (const auto& [slot, frames] : square.frames)
            setFrameTiles(skin, slot, internSprites(skin, imagesOfTiles(square, frames)));
        if (square.indices[Slot::WallTop])
            skin.wallTopOffset = Scale{square.tileSize, skin.tileSize}.of(square.wallTopOffset);
        if (!square.background.isNull())
            skin.background = square.background;
        return {};
    });
}

Status removeColourFrom(SknFile& file, const std::vector<QImage>& sprites, QRgb colour) {
    return editSkin(file, [&](Skin& skin) {
        // Anew from the sprite, since scaling has blurred the colour in the tile.
        for (const QImage& sprite : skin.tiles.empty() ? std::vector<QImage>() : sprites) {
            const QImage fitted = fittedSprite(sprite, skin.tileSize);
            for (Tile& tile : skin.tiles)
                if (looksTheSame(tile.image, fitted))
                    tile = {fittedSprite(withoutColour(sprite, colour), skin.tileSize)};
        }
        return Status();
    });
}

Status joinWallsFrom(SknFile& file, const std::vector<QImage>& sprites) {
    return editSkinTidily(file, [&](Skin& skin) -> Status {
        const std::size_t count = sprites.size();
        if (count == 0 ? !skin.resolve(Slot::Wall) : (count != 1 && count != 4 && count != 5))
            return fail(Code::WallsIncomplete, {},
                        i18n("select one wall, or five in this order: alone, horizontal, vertical, cross, "
                             "and the middle of a solid block"));
        if (count > 0)
            SKN_CHECK(settleTileSize(skin, Slot::Wall, sprites));
        const auto wall = [&](std::size_t index) {
            return index < count ? fittedSprite(sprites[index], skin.tileSize) : QImage();
        };
        if (count <= 1)
            joinWalls(skin, count == 1 ? wall(0) : skin.imageOf(Slot::Wall));
        else
            joinWalls(skin, {.alone = wall(0), .vertical = wall(2), .horizontal = wall(1), .cross = wall(3)},
                      wall(4));
        return {};
    });
}

Skin withStandIns(Skin skin) {
    static const Skin plain = templateSkin(Template::Simple, defaultTemplateTile, {});
    if (skin.tiles.empty())
        skin.tileSize = plain.tileSize;
    for (const Slot slot : neededSlots) {
        if (skin.resolve(slot))
            continue;
        QImage faint = scaledImage(plain.imageOf(slot), skin.tileSize, Filter::Smooth);
        for (int y = 0; y < faint.height(); ++y)
            for (QRgb& pixel : mutableRow(faint, y))
                pixel = qRgba(qGray(pixel) / 2, qGray(pixel) / 2, qGray(pixel) / 2, qAlpha(pixel));
        skin.assign(slot, faint);
    }
    return skin;
}

} // namespace skn
