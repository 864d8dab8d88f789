#include "formats/skn/exact_tiles.hpp"
#include "formats/skn/frame_keys.hpp"
#include "formats/skn/shape_keys.hpp"
#include "formats/skn/skn_format.hpp"
#include "formats/skn/skn_images.hpp"
#include "io/files.hpp"
#include "io/images.hpp"
#include "skin/pixels.hpp"
#include "skin/scaling.hpp"
#include "skin/spare_colour.hpp"
#include "skin/tile_limits.hpp"

#include <algorithm>

namespace skn {
namespace {

/// Whether the file's strip has this tile as it is, with no stand-in. `before` is what the file means.
bool isStoredAsItIs(const Tile& tile, const Skin& before, const SknFile& file) {
    const auto index = std::ranges::find(before.tiles, tile) - before.tiles.begin();
    return index < std::ssize(before.tiles) && !namesStandIn(file.text(), static_cast<int>(index));
}

} // namespace

SknText newSknText(const Skin& skin, const QString& path) {
    SknText text("[DESCRIPTION]\r\n\r\n[SKIN]\r\nType = 2\r\n\r\n[END]\r\n");
    const Description& description = skin.description;
    const QString name = path == "-" ? "Untitled" : stemOf(path);
    text.set(keys::title, description.title.isEmpty() ? name : description.title);
    text.set(keys::copyright, description.credit().isEmpty() ? "Unknown author" : description.credit());
    if (!description.email.isEmpty())
        text.set(keys::email, description.email);
    if (!description.url.isEmpty())
        text.set(keys::url, description.url);
    if (skin.indices[Slot::WallTop])
        storeWallTopOffset(text, skin);
    storeTrim(text, skin.trim);
    return text;
}

void storeWallTopOffset(SknText& text, const Skin& skin) {
    // Other readers measure it in the strip's square tiles.
    const QPoint offset = Scale{skin.tileSize, stripTileOf(skin.tileSize)}.of(skin.wallTopOffset);
    text.set(keys::wallTopX, QString::number(offset.x()));
    text.set(keys::wallTopY, QString::number(offset.y()));
}

void storeColourKeys(SknFile& file, const std::vector<Tile>& tiles) {
    QString digits;
    for (const Tile& tile : tiles)
        digits += tile.keyed ? '1' : '0';
    if (digits.contains('1'))
        file.text().set(keys::transparent, digits);
    else if (file.text().value(keys::transparent).count('0') != file.text().value(keys::transparent).size())
        file.text().remove(keys::transparent);
}

Status storeStrip(SknFile& file, const Skin& skin, const Skin& before) {
    const std::vector<Tile>& tiles = skin.tiles;
    if (tiles.empty())
        return fail(Code::NoStrip, {file.path()}, i18n("the skin has no tile at all"));
    SKN_CHECK(checkTileLimits(stripTileOf(tiles.front().image.size()), std::ssize(tiles), {file.path()}));
    const std::vector<Tile> squares = stripTilesOf(tiles);
    SKN_CHECK(checkTileLimits(squares.front().image.size(), std::ssize(squares), {file.path()}));
    // No other reader draws the parts of large sprites.
    std::vector<QImage> images = withSpareBackdrop(std::span(squares).first(tiles.size()));
    std::ranges::transform(std::span(squares).subspan(tiles.size()), std::back_inserter(images),
                           &Tile::image);
    std::map<int, QImage> standIns = standInsForJSoko(skin, images);
    std::erase_if(standIns,
                  [&](const auto& entry) { return isStoredAsItIs(tiles[entry.first], before, file); });
    if (!checkTileLimits(images.front().size(), std::ssize(images) + std::ssize(standIns), {}))
        standIns.clear();
    storeStandIns(file.text(), images, standIns);
    const QImage strip = sheetOf(images, static_cast<int>(images.size()));
    DecodedImages* const kept = file.decodedImages();
    file.setImage(ImageRole::Strip,
                  kept != nullptr && kept->encodeStrip ? kept->encodeStrip(strip) : encodePng(strip));
    // What has just been encoded need not be decoded, and the tiles that stayed keep their scaled copies.
    if (kept != nullptr)
        kept->last[ImageRole::Strip] = {std::string(file.storedImage(ImageRole::Strip)),
                                        {ImageType::Png, strip.size(), images}};
    storeColourKeys(file, tiles);
    storeShapes(file.text(), tiles);
    return {};
}

Result<SknFile> newSknFile(const Skin& skin, const QString& path, Diagnostics& /*diagnostics*/) {
    const Skin plain = preparedForOtherReaders(skin);
    SknFile file(path, newSknText(plain, path));
    for (const Slot slot : allSlots)
        if (plain.indices[slot])
            file.text().set(sknKeyOf(slot), QString::number(*plain.indices[slot]));
    storeFrames(file.text(), {}, plain);
    SKN_CHECK(storeStrip(file, plain, {}));
    if (!plain.background.isNull())
        file.setImage(ImageRole::Background, encodePng(plain.background));
    return file;
}

Result<FileSet> writeSkn(const Skin& skin, const QString& path, Diagnostics& diagnostics) {
    SKN_TRY(file, newSknFile(skin, path, diagnostics));
    return file.files();
}

} // namespace skn
