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

/// The skin with only the tiles that it uses.
Skin withUsedTilesOnly(const Skin& skin) {
    Skin kept = skin;
    kept.tiles.clear();

    for (const Slot slot : allSlots)
        if (skin.indices[slot])
            kept.assign(slot, skin.tileOf(slot));
    for (auto& [slot, frames] : kept.frames)
        for (int& frame : frames)
            frame = kept.intern(skin.tiles[frame].unkeyed());
    return kept;
}

} // namespace

Skin withRequiredSlots(const Skin& skin) {
    Skin complete = skin;
    const auto fill = [&](Slot slot) {
        complete.indices[slot] = skin.resolvedIndex(slot);
        if (const std::span<const int> frames = skin.framesOf(slot); !frames.empty())
            complete.frames[slot].assign(frames.begin(), frames.end());
    };
    fill(Slot::PackGoal);
    if (!skin.indices[Slot::Wall])
        for (const WallMask mask : allWallMasks)
            fill(wallSlot(mask));
    for (const Side side : allSides) {
        if (!skin.indices[Slot::Man] && !skin.indices[poseSlot(Action::Walk, side, false)]) {
            fill(poseSlot(Action::Walk, side, false));
            // Or that one would now come ahead of the tile that was drawn on a goal.
            fill(poseSlot(Action::Walk, side, true));
        }
    }
    return complete;
}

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

Status storeStrip(SknFile& file, const std::vector<Tile>& tiles) {
    if (tiles.empty())
        return fail(Code::NoStrip, {file.path()}, i18n("the skin has no tile at all"));
    SKN_CHECK(checkTileLimits(stripTileOf(tiles.front().image.size()), std::ssize(tiles), {file.path()}));
    const std::vector<Tile> squares = stripTilesOf(tiles);
    SKN_CHECK(checkTileLimits(squares.front().image.size(), std::ssize(squares), {file.path()}));
    const std::vector<QImage> images = withSpareBackdrop(squares);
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
    const Skin plain = withUsedTilesOnly(withRequiredSlots(skin));
    SknFile file(path, newSknText(plain, path));
    for (const Slot slot : allSlots)
        if (plain.indices[slot])
            file.text().set(sknKeyOf(slot), QString::number(*plain.indices[slot]));
    storeFrames(file.text(), {}, plain);
    SKN_CHECK(storeStrip(file, plain.tiles));
    if (!plain.background.isNull())
        file.setImage(ImageRole::Background, encodePng(plain.background));
    return file;
}

Result<FileSet> writeSkn(const Skin& skin, const QString& path, Diagnostics& diagnostics) {
    SKN_TRY(file, newSknFile(skin, path, diagnostics));
    return file.files();
}

} // namespace skn
