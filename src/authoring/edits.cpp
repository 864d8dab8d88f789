#include "authoring/edits.hpp"

#include "authoring/standing.hpp"
#include "formats/skn/frame_keys.hpp"
#include "formats/skn/shape_keys.hpp"
#include "formats/skn/skn_format.hpp"
#include "io/images.hpp"
#include "skin/large_sprites.hpp"
#include "skin/pixels.hpp"
#include "skin/scaling.hpp"
#include "skin/tile_limits.hpp"

#include <algorithm>

namespace skn {
namespace {

void storeSlots(SknFile& file, const Skin& before, const Skin& after) {
    for (const Slot slot : allSlots) {
        if (after.indices[slot] == before.indices[slot])
            continue;
        if (after.indices[slot])
            file.text().set(sknKeyOf(slot), QString::number(*after.indices[slot]));
        else
            file.text().remove(sknKeyOf(slot));
    }
    // Sokoban for Windows needs both offsets with a wall top.
    if (after.indices[Slot::WallTop] &&
        (!before.indices[Slot::WallTop] || after.wallTopOffset != before.wallTopOffset ||
         after.tileSize != before.tileSize))
        storeWallTopOffset(file.text(), after);
    if (after.trim != before.trim)
        storeTrim(file.text(), after.trim);
}

Status requireTile(const Skin& skin, int tile) {
    if (tile < 0 || tile >= std::ssize(skin.tiles))
        return fail(Code::IndexPastStrip, {},
                    i18np("there is no tile {}; the strip has %n tile",
                          "there is no tile {}; the strip has %n tiles", std::ssize(skin.tiles), tile));
    return {};
}

/// The image as one tile, centred if its proportions differ. The first image of an empty strip sets the tile
/// size.
Result<QImage> fittedToTile(Skin& skin, const QImage& image) {
    if (image.isNull())
        return fail(Code::BadImage, {}, i18n("the image is empty"));
    if (skin.tiles.empty())
        skin.tileSize = {image.height(), image.height()};
    SKN_CHECK(checkTileLimits(skin.tileSize, std::ssize(skin.tiles) + 1, {}));
    const QSize size = image.size().scaled(skin.tileSize, Qt::KeepAspectRatio).expandedTo({1, 1});
    const QImage scaled = scaledImage(image.convertToFormat(QImage::Format_ARGB32), size, Filter::Smooth);
    QImage tile = blankImage(skin.tileSize);
    paste(tile, {(tile.width() - size.width()) / 2, (tile.height() - size.height()) / 2}, scaled,
          scaled.rect());
    return tile;
}

void renumber(Skin& skin, const std::function<std::optional<int>(int)>& newIndexOf) {
    for (const Slot slot : allSlots)
        if (skin.indices[slot])
            skin.indices[slot] = newIndexOf(*skin.indices[slot]);
    for (auto& [slot, frames] : skin.frames) {
        for (int& frame : frames)
            frame = newIndexOf(frame).value_or(-1);
        std::erase(frames, -1);
    }
    std::erase_if(skin.frames, [](const auto& entry) { return entry.second.empty(); });
}

std::vector<bool> tilesInUse(const Skin& skin) {
    std::vector<bool> used(skin.tiles.size());
    for (const Slot slot : allSlots)
        if (skin.indices[slot])
            used[*skin.indices[slot]] = true;
    for (const auto& [slot, frames] : skin.frames)
        for (const int frame : frames)
            used[frame] = true;
    return used;
}

Status keepTiles(Skin& skin, const std::vector<bool>& kept) {
    std::vector<std::optional<int>> newIndices;
    std::vector<Tile> tiles;
    for (std::size_t index = 0; index < kept.size(); ++index) {
        newIndices.push_back(kept[index] ? std::optional(static_cast<int>(tiles.size())) : std::nullopt);
        if (kept[index])
            tiles.push_back(skin.tiles[index]);
    }
    if (tiles.empty() && !kept.empty())
        return fail(Code::NoStrip, {}, i18n("the last tile cannot be removed; a strip needs at least one"));
    skin.tiles = std::move(tiles);
    renumber(skin, [&](int index) { return newIndices[index]; });
    return {};
}

} // namespace

Result<Tile> repaintedTile(Skin& skin, Slot slot, const Tile& old, const QImage& image) {
    if (old.isLarge())
        for (const Figure& figure : {wholeFigureOf(old), old.large})
            if (figure.image.size() == image.size())
                return tileShowing({image, figure.offset}, skin.tileSize, slot);
    if (!skin.tiles.empty() && standsOnCell(slot) && image.width() <= skin.tileSize.width() &&
        image.height() > skin.tileSize.height())
        return checkedTileShowing(standingOn(skin.tileSize, image), skin.tileSize, slot);
    return fittedToTile(skin, image).map([](const QImage& fitted) { return Tile{fitted}; });
}

Status editSkin(SknFile& file, const std::function<Status(Skin&)>& change) {
    Diagnostics ignored;
    const Skin before = interpretSkn(file, ignored);
    Skin after = before;
    SKN_CHECK(change(after));
    if (!std::ranges::equal(before.tiles, after.tiles, {}, &Tile::image, &Tile::image) ||
        !std::ranges::equal(before.tiles, after.tiles, {}, &Tile::large, &Tile::large))
        SKN_CHECK(storeStrip(file, after, before));
    else if (!std::ranges::equal(before.tiles, after.tiles, {}, &Tile::keyed, &Tile::keyed))
        storeColourKeys(file, after.tiles);
    if (after.background != before.background)
        file.setImage(ImageRole::Background, encodePng(after.background));
    storeSlots(file, before, after);
    storeFrames(file.text(), before, after);
    return {};
}

Status editSkinTidily(SknFile& file, const std::function<Status(Skin&)>& change) {
    return editSkin(file, [&](Skin& skin) -> Status {
        const std::vector<bool> usedBefore = tilesInUse(skin);
        SKN_CHECK(change(skin));
        std::vector<bool> kept = tilesInUse(skin);
        // What the artist had put aside stays.
        for (std::size_t index = 0; index < std::min(usedBefore.size(), kept.size()); ++index)
            kept[index] = kept[index] || !usedBefore[index];
        return keepTiles(skin, kept);
    });
}

Status assignTile(SknFile& file, Slot slot, std::optional<int> tile) {
    if (!tile) {
        file.text().remove(sknKeyOf(slot));
        // Frames would keep the element from falling back.
        if (mayHaveFrames(slot))
            file.text().remove(framesKeyOf(slot));
        return {};
    }
    return editSkin(
        file, [&](Skin& skin) { return requireTile(skin, *tile).map([&] { skin.indices[slot] = tile; }); });
}

std::optional<Slot> slotShowing(const Skin& skin, int tile) {
    for (const Slot slot : allSlots)
        if (skin.indices[slot] == tile || std::ranges::count(skin.framesOf(slot), tile) > 0)
            return slot;
    return std::nullopt;
}

void putTile(Skin& skin, Slot slot, const Tile& tile) {
    const std::optional<int> own = skin.indices[slot];
    if (own && skin.keysOfTile(*own).size() == 1 && !skin.isFrame(*own))
        skin.tiles[*own] = tile;
    else
        skin.assign(slot, tile);
}

Status assignImage(SknFile& file, Slot slot, const QImage& image) {
    return editSkin(file, [&](Skin& skin) {
        return repaintedTile(skin, slot, skin.tileOf(slot), image).map([&](const Tile& tile) {
            putTile(skin, slot, tile);
        });
    });
}

Status setWallTopOffset(SknFile& file, QPoint offset) {
    return editSkin(file, [&](Skin& skin) -> Status {
        if (!skin.indices[Slot::WallTop])
            return fail(Code::MissingKey, {}, i18n("the skin has no Wall_Top to move; give it a tile first"));
        const int most = 2 * skin.tileSize.width();
        skin.wallTopOffset = {std::clamp(offset.x(), -most, most), std::clamp(offset.y(), -most, most)};
        return {};
    });
}

Status setColourKey(SknFile& file, int tile, bool keyed) {
    return editSkin(file, [&](Skin& skin) {
        return requireTile(skin, tile).map([&] { skin.tiles[tile].keyed = keyed; });
    });
}

void setDescription(SknFile& file, SknKey key, const QString& value) {
    if (value.isEmpty())
        file.text().remove(key);
    else
        file.text().set(key, value);
}

Status insertTiles(SknFile& file, int before, const QImage& image) {
    return editSkin(file, [&](Skin& skin) -> Status {
        const QSize cell = skin.tiles.empty() ? QSize(image.height(), image.height()) : skin.tileSize;
        const bool isStrip =
            !cell.isEmpty() && image.width() % cell.width() == 0 && image.height() == cell.height();
        const int count = isStrip ? image.width() / cell.width() : 1;
        const int at = std::clamp(before, 0, static_cast<int>(skin.tiles.size()));
        renumber(skin, [&](int index) { return index < at ? index : index + count; });
        for (int part = 0; part < count; ++part) {
            SKN_TRY(tile, fittedToTile(skin, isStrip ? image.copy({{part * cell.width(), 0}, cell}) : image));
            skin.tiles.insert(skin.tiles.begin() + at + part, {tile});
        }
        return {};
    });
}

Status replaceTile(SknFile& file, int tile, const QImage& image) {
    return editSkin(file, [&](Skin& skin) -> Status {
        SKN_CHECK(requireTile(skin, tile));
        SKN_TRY(repainted,
                repaintedTile(skin, slotShowing(skin, tile).value_or(Slot::Man), skin.tiles[tile], image));
        // An image with alpha of its own needs no colour key.
        repainted.keyed = skin.tiles[tile].keyed && !repainted.isLarge() && isOpaque(repainted.image);
        skin.tiles[tile] = repainted;
        return {};
    });
}

Status removeTile(SknFile& file, int tile) {
    return removeTilesAt(file, {tile});
}

Status removeTilesAt(SknFile& file, const std::vector<int>& tiles) {
    return editSkin(file, [&](Skin& skin) -> Status {
        std::vector<bool> kept(skin.tiles.size(), true);
        for (const int tile : tiles) {
            SKN_CHECK(requireTile(skin, tile));
            kept[tile] = false;
        }
        return keepTiles(skin, kept);
    });
}

Status removeUnusedTiles(SknFile& file) {
    return editSkin(file, [](Skin& skin) { return keepTiles(skin, tilesInUse(skin)); });
}

Status turnTiles(SknFile& file, const std::vector<int>& tiles, Turn turn) {
    return editSkin(file, [&](Skin& skin) -> Status {
        // The key becomes alpha, since another pixel comes to lie in the key's corner.
        for (const int tile : tiles) {
            SKN_CHECK(requireTile(skin, tile));
            SKN_TRY(result, turnedTile(skin.tiles[tile], slotShowing(skin, tile).value_or(Slot::Man), turn));
            skin.tiles[tile] = result;
        }
        return {};
    });
}

Status moveTile(SknFile& file, int from, int to) {
    return editSkin(file, [&](Skin& skin) -> Status {
        SKN_CHECK(requireTile(skin, from));
        SKN_CHECK(requireTile(skin, to));
        const Tile moved = skin.tiles[from];
        skin.tiles.erase(skin.tiles.begin() + from);
        skin.tiles.insert(skin.tiles.begin() + to, moved);
        renumber(skin, [&](int index) {
            const int without = index - (index > from ? 1 : 0);
            return index == from ? to : without + (without >= to ? 1 : 0);
        });
        return {};
    });
}

Status setBackgroundImage(SknFile& file, const QByteArray& bytes) {
    SKN_CHECK(decodeImage(bytes, {}));
    file.setImage(ImageRole::Background, bytes);
    return {};
}

Status setBackgroundTile(SknFile& file, std::optional<int> tile) {
    SKN_CHECK(assignTile(file, Slot::Outside, tile));
    file.removeImage(ImageRole::Background);
    return {};
}

Status turnKeysIntoAlpha(SknFile& file, std::optional<int> tile) {
    return editSkin(file, [&](Skin& skin) {
        for (int index = 0; index < std::ssize(skin.tiles); ++index)
            if (index == tile.value_or(index))
                skin.tiles[index] = skin.tiles[index].unkeyed();
        return Status();
    });
}

Status resizeTiles(SknFile& file, int side) {
    return editSkin(file, [side](Skin& skin) -> Status {
        if (skin.tiles.empty() || side < 1)
            return fail(Code::NoStrip, {}, i18n("resizing needs a tile, and a size of at least 1 px"));
        return resizedSkin(skin, tileSizeForWidth(skin, side)).map([&](const Skin& resized) {
            skin = resized;
        });
    });
}

} // namespace skn
