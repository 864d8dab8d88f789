#include "authoring/placing.hpp"

#include "authoring/edits.hpp"
#include "authoring/joined_walls.hpp"
#include "authoring/templates.hpp"
#include "io/images.hpp"
#include "io/limits.hpp"
#include "skin/large_sprites.hpp"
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
    return size.boundedTo(tile.size()) != tile.size() && countVisible(middle) == countVisible(tile)
               ? middle
               : fittedSprite(tile, size);
}

Status changeTileSize(Skin& skin, QSize size) {
    SKN_CHECK(checkTileLimits(size, std::ssize(skin.tiles) + 1, {}));
    if (size == skin.tileSize)
        return {};
    for (int index = 0; index < std::ssize(skin.tiles); ++index) {
        Tile& tile = skin.tiles[index];
        const Slot slot = slotShowing(skin, index).value_or(Slot::Floor);
        const QImage whole = wholeFigureOf(tile).image;
        const bool stands = tile.isLarge() || (standsOnCell(slot) && whole.width() == size.width());
        SKN_TRY(anew, stands ? SpritePlacer({size}, Sizing::Stand).tileOf(slot, whole)
                             : Tile{refittedTile(whole, size)});
        tile = anew;
    }
    skin.tileSize = size;
    skin.wallTopOffset = skin.halfTile();
    return {};
}

Status settleTileSize(Skin& skin, Slot slot, const std::vector<QImage>& sprites, Sizing sizing) {
    if (skin.indices[Slot::Floor] || sprites.empty())
        return {};
    if (slot == Slot::Floor)
        return changeTileSize(skin, planCells(sprites.front().convertToFormat(QImage::Format_ARGB32)).tile);
    const bool stands = sizing == Sizing::Stand && standsOnCell(slot);
    int side = skin.tiles.empty() ? 1 : skin.tileSize.width();
    for (const QImage& sprite : sprites)
        side = std::max({side, sprite.width(), stands ? 0 : sprite.height()});
    return changeTileSize(skin, {side, side});
}

Result<Tile> floorTileOf(const QImage& sprite, QSize cell) {
    const CellPlan plan = planCells(sprite, cell.width(), cell.height());
    if (plan.groundOverlaps && planCells(sprite).groundOverlaps)
        return SpritePlacer(plan, Sizing::Stand).tileOf(Slot::Floor, sprite);
    // A floor of other proportions would leave gaps between the cells.
    const bool isEven = qint64{sprite.width()} * cell.height() == qint64{sprite.height()} * cell.width();
    return Tile{isEven ? fittedSprite(sprite, cell) : scaledImage(sprite, cell, Filter::Smooth)};
}

/// The tiles that show these sprites, which keep their common size and foot.
Result<std::vector<Tile>> tilesOfSprites(const Skin& skin, Slot slot, std::vector<QImage> sprites,
                                         Sizing sizing) {
    SpritePlacer placer(planOf(skin), sizing);
    for (QImage& sprite : sprites) {
        sprite.convertTo(QImage::Format_ARGB32);
        placer.foresee(slot, sprite);
    }
    std::vector<Tile> tiles;
    for (const QImage& sprite : sprites) {
        SKN_TRY(tile, slot == Slot::Floor ? floorTileOf(sprite, skin.tileSize) : placer.tileOf(slot, sprite));
        tiles.push_back(tile);
    }
    return tiles;
}

std::vector<int> internTiles(Skin& skin, const std::vector<Tile>& tiles) {
    std::vector<int> indices;
    indices.reserve(tiles.size());
    for (const Tile& tile : tiles)
        indices.push_back(skin.intern(tile));
    return indices;
}

void setFrameTiles(Skin& skin, Slot slot, const std::vector<int>& tiles) {
    if (tiles.empty())
        skin.frames.erase(slot);
    else
        skin.frames[slot] = tiles;
}

/// Gives an element what `change` makes of each tile that `from` shows for it.
Status copyElement(Skin& skin, Slot slot, const Skin& from,
                   const std::function<Result<Tile>(const Tile&)>& change) {
    std::vector<Tile> frames;
    for (const int frame : from.framesOf(slot)) {
        SKN_TRY(tile, change(from.tiles[frame].unkeyed()));
        frames.push_back(tile);
    }
    SKN_TRY(still, change(from.tileOf(slot)));
    skin.assign(slot, still);
    setFrameTiles(skin, slot, internTiles(skin, frames));
    return {};
}

/// The strip may give see-through pixels another colour.
bool looksTheSame(const QImage& one, const QImage& other) {
    if (one.size() != other.size())
        return false;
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

/// Makes way for a new tile in this slot.
void prepareSlot(Skin& skin, Slot slot) {
    if (slot == Slot::Wall) {
        for (const WallMask mask : allWallMasks)
            skin.indices[wallSlot(mask)].reset();
        skin.indices[Slot::WallTop].reset();
    }
    if (slot == Slot::WallTop && !skin.indices[slot])
        skin.wallTopOffset = skin.halfTile();
}

/// A tile of another skin, on the cells of this one.
Result<Tile> adoptedTile(const Skin& skin, Slot slot, const Tile& tile) {
    if (tile.image.size() == skin.tileSize)
        return tile;
    const QImage sprite = standsOnCell(slot) ? wholeFigureOf(tile).image : tile.image;
    return tilesOfSprites(skin, slot, {sprite}, Sizing::Stand).map([](const auto& tiles) {
        return tiles.front();
    });
}

} // namespace

Status placeSprites(SknFile& file, Slot slot, const std::vector<QImage>& sprites, Sizing sizing) {
    if (sprites.empty())
        return fail(Code::BadImage, {}, i18n("no sprite is selected"));
    if (sprites.size() > 1)
        SKN_CHECK(requireRoomForFrames(slot, std::ssize(sprites)));
    return editSkinTidily(file, [&](Skin& skin) -> Status {
        SKN_CHECK(settleTileSize(skin, slot, sprites, sizing));
        SKN_TRY(tiles, tilesOfSprites(skin, slot, sprites, sizing));
        prepareSlot(skin, slot);
        skin.assign(slot, tiles.front());
        setFrameTiles(skin, slot, sprites.size() > 1 ? internTiles(skin, tiles) : std::vector<int>());
        return {};
    });
}

Status insertFrames(SknFile& file, Slot slot, int before, const std::vector<QImage>& sprites, Sizing sizing) {
    return editSkinTidily(file, [&](Skin& skin) -> Status {
        std::vector<int> frames = skin.frames[slot];
        SKN_CHECK(requireRoomForFrames(slot, std::ssize(frames) + std::ssize(sprites)));
        SKN_CHECK(settleTileSize(skin, slot, sprites, sizing));
        SKN_TRY(tiles, tilesOfSprites(skin, slot, sprites, sizing));
        const std::vector<int> added = internTiles(skin, tiles);
        frames.insert(frames.begin() + std::clamp<qsizetype>(before, 0, std::ssize(frames)), added.begin(),
                      added.end());
        // Still pictures and other readers need the key's own tile.
        if (!skin.indices[slot] && !frames.empty())
            skin.indices[slot] = frames.front();
        setFrameTiles(skin, slot, frames);
        return {};
    });
}

Status placeWalls(SknFile& file, const SpriteBlock& block, WallLayout layout) {
    return editSkinTidily(file, [&](Skin& skin) -> Status {
        SKN_CHECK(settleTileSize(skin, Slot::Wall, {block.cell({})}, Sizing::Fit));
        return setWallsFromBlock(skin, block, layout);
    });
}

Status placeWalk(SknFile& file, const SpriteBlock& block, const RowOrder& rows, Sizing sizing) {
    SKN_TRY(poses, posesOfBlock(block, rows));
    std::vector<QImage> sprites;
    for (const Appearance& pose : poses) {
        SKN_CHECK(requireRoomForFrames(pose.slot, std::ssize(pose.frames)));
        sprites.push_back(pose.still);
        sprites.insert(sprites.end(), pose.frames.begin(), pose.frames.end());
    }
    return editSkinTidily(file, [&](Skin& skin) -> Status {
        SKN_CHECK(settleTileSize(skin, Slot::Man, sprites, sizing));
        SKN_TRY(tiles, tilesOfSprites(skin, Slot::Man, sprites, sizing));
        for (const Slot slot : allSlots) {
            if (pieceShownBy(slot) == Slot::Man) {
                skin.indices[slot].reset();
                skin.frames.erase(slot);
            }
        }
        auto next = tiles.cbegin();
        for (const Appearance& pose : poses) {
            skin.assign(pose.slot, *next++);
            setFrameTiles(skin, pose.slot, internTiles(skin, {next, next + std::ssize(pose.frames)}));
            next += std::ssize(pose.frames);
        }
        return {};
    });
}

Status moveFeet(SknFile& file, const std::vector<Slot>& moved, QPoint by) {
    return editSkinTidily(file, [&](Skin& skin) -> Status {
        std::map<int, int> newIndices;
        const auto shift = [&](int& index, Slot slot) -> Status {
            if (!newIndices.contains(index)) {
                const Figure figure = skin.tiles[index].figure();
                SKN_TRY(tile, checkedTileShowing({figure.image, figure.offset + by}, skin.tileSize, slot));
                newIndices[index] = skin.intern(tile);
            }
            index = newIndices[index];
            return {};
        };
        for (const Slot slot : moved) {
            if (slot == Slot::WallTop)
                skin.wallTopOffset += by;
            else if (std::optional<int>& index = skin.indices[slot])
                SKN_CHECK(shift(*index, slot));
            if (const auto frames = skin.frames.find(slot); frames != skin.frames.end())
                for (int& frame : frames->second)
                    SKN_CHECK(shift(frame, slot));
        }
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
        return copyElement(skin, slot, skin, [&](const Tile& tile) { return turnedTile(tile, slot, turn); });
    });
}

Status takeElements(SknFile& file, const Skin& from) {
    if (from.tiles.empty())
        return {};
    return editSkinTidily(file, [&](Skin& skin) -> Status {
        if (std::ranges::all_of(neededSlots, [&](Slot slot) { return from.resolve(slot).has_value(); })) {
            skin.indices = {};
            skin.frames.clear();
        }
        if (!skin.indices[Slot::Floor] && (from.indices[Slot::Floor] || skin.tiles.empty() ||
                                           from.tileSize.width() > skin.tileSize.width()))
            SKN_CHECK(changeTileSize(skin, from.tileSize));
        SKN_TRY(fitted, resizedSkin(from, tileSizeForWidth(
                                              from, std::min(from.tileSize.width(), skin.tileSize.width()))));
        // Wall comes before the walls that it would clear.
        for (const Slot slot : allSlots) {
            if (fitted.indices[slot] || (fitted.frames.contains(slot) && fitted.resolve(slot))) {
                prepareSlot(skin, slot);
                SKN_CHECK(copyElement(skin, slot, fitted,
                                      [&](const Tile& tile) { return adoptedTile(skin, slot, tile); }));
            }
        }
        const Scale scale{fitted.tileSize, skin.tileSize};
        if (fitted.indices[Slot::WallTop])
            skin.wallTopOffset = scale.of(fitted.wallTopOffset);
        if (fitted.resolve(Slot::Wall))
            skin.trim = scale.of(fitted.trim);
        if (!from.background.isNull())
            skin.background = from.background;
        return {};
    });
}

Status removeColourFrom(SknFile& file, const std::vector<QImage>& sprites, QRgb colour) {
    return editSkin(file, [&](Skin& skin) {
        // Anew from the sprite, since scaling has blurred the colour in the tile.
        for (const QImage& sprite : skin.tiles.empty() ? std::vector<QImage>() : sprites) {
            const QImage fitted = fittedSprite(sprite, skin.tileSize);
            const QImage whole = sprite.copy(seenPartOf(sprite));
            for (int index = 0; index < std::ssize(skin.tiles); ++index) {
                Tile& tile = skin.tiles[index];
                if (tile.isLarge() && looksTheSame(tile.large.image, whole))
                    tile = tileShowing({withoutColour(whole, colour), tile.large.offset}, skin.tileSize,
                                       slotShowing(skin, index).value_or(Slot::Man));
                else if (!tile.isLarge() && looksTheSame(tile.image, fitted))
                    tile = {fittedSprite(withoutColour(sprite, colour), skin.tileSize)};
            }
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
        SKN_CHECK(settleTileSize(skin, Slot::Wall, sprites, Sizing::Stand));
        SKN_TRY(walls, tilesOfSprites(skin, Slot::Wall, sprites, Sizing::Stand));
        if (count <= 1)
            joinWalls(skin, count == 1 ? walls[0] : skin.tileOf(Slot::Wall));
        else
            joinWalls(skin, {walls[0], walls[2], walls[1], walls[3]},
                      count == 5 && !walls[4].isLarge() ? walls[4].image : QImage());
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
