#include "formats/common/common_format.hpp"
#include "formats/common/flat_sheet.hpp"
#include "formats/common/settings_tile.hpp"
#include "formats/common/sheet_layout.hpp"
#include "io/files.hpp"
#include "io/images.hpp"
#include "skin/basic_walls.hpp"
#include "skin/pixels.hpp"
#include "skin/scaling.hpp"
#include "skin/tile_limits.hpp"

#include <algorithm>

namespace skn {
namespace {

// Animation frames would take that row.
bool keepsCreditRow(const Skin& skin) {
    return !skin.paintedCredits.row.empty() && skin.frames.empty();
}

// The credit row has its place below the directions, so it needs them even if they are all alike.
bool hasDirections(const Skin& skin) {
    return keepsCreditRow(skin) || std::ranges::any_of(allSides, [&](Side side) {
               return skin.imageOf(poseSlot(Action::Walk, side, false)) != skin.imageOf(Slot::Man) ||
                      skin.imageOf(poseSlot(Action::Walk, side, true)) != skin.imageOf(Slot::ManGoal);
           });
}

QSize sheetSize(const Skin& skin, QSize grid) {
    return {grid.width() * skin.tileSize.width(), grid.height() * skin.tileSize.height()};
}

/// The smallest grid that holds the skin, widened if a reader would take that one for another.
QSize chooseGrid(const Skin& skin) {
    QSize needed(4, 4 + (hasDirections(skin) ? 2 : 0) + (skin.frames.empty() ? 0 : 4));
    if (keepsCreditRow(skin))
        needed = {std::max(4, static_cast<int>(skin.paintedCredits.row.size())), sheet::creditRow + 1};
    for (const auto& [slot, frames] : skin.frames)
        needed.setWidth(std::max(needed.width(), static_cast<int>(frames.size())));
    for (const QSize grid : {needed, needed + QSize(1, 0)})
        if (sheet::guessGrid(sheetSize(skin, grid), {}) == grid)
            return grid;
    return needed;
}

/// What is seen in the middle of a block of walls.
QImage capOf(const Skin& skin) {
    const QImage cross = wallTopFromCap(skin.imageOf(wallSlot({0xF})));
    return capFromWallTop(blended(cross, skin.imageOf(Slot::WallTop), skin.wallTopOffset - skin.halfTile()));
}

class SheetWriter {
public:
    SheetWriter(const Skin& skin, QSize grid) : skin_(skin), image_(blankImage(sheetSize(skin, grid))) {}

    void put(QPoint at, const QImage& tile) {
        paste(image_, {at.x() * skin_.tileSize.width(), at.y() * skin_.tileSize.height()}, tile, tile.rect());
    }

    QImage write() && {
        for (const sheet::Position& piece : sheet::pieces)
            put(piece.at, skin_.imageOf(piece.slot));
        if (skin_.indices[Slot::Outside])
            put(sheet::outside, skin_.imageOf(Slot::Outside));
        putWalls();
        const bool directional = hasDirections(skin_);
        if (directional)
            putDirections();
        putFrames(sheet::firstExtraRow + (directional ? 2 : 0));
        putPainted(sheet::titlePicture, skin_.paintedCredits.title);
        if (keepsCreditRow(skin_))
            putPainted({0, sheet::creditRow}, skin_.paintedCredits.row);
        image_.setText("Title", skin_.description.title);
        image_.setText("Copyright", skin_.description.credit());
        return std::move(image_);
    }

private:
    void putPainted(QPoint at, const std::vector<QImage>& tiles) {
        for (const QImage& tile : tiles) {
            put(at, tile.size() == skin_.tileSize ? tile : scaledImage(tile, skin_.tileSize, Filter::Smooth));
            ++at.rx();
        }
    }

    void putWalls() {
        const BasicWalls basic = BasicWalls::of(skin_);
        put(sheet::wallAlone, basic.alone);
        put(sheet::wallVertical, basic.vertical);
        put(sheet::wallHorizontal, basic.horizontal);
        put(sheet::wallCross, basic.cross);
        if (skin_.indices[Slot::WallTop])
            put(sheet::wallCap, capOf(skin_));
    }

    void putDirections() {
        for (int column = 0; column < 4; ++column)
            for (const bool onGoal : {false, true})
                put({column, sheet::firstExtraRow + (onGoal ? 1 : 0)},
                    skin_.imageOf(poseSlot(Action::Walk, sheet::directions[column], onGoal)));
    }

    void putFrames(int firstRow) {
        for (int row = 0; row < std::ssize(animatedSlots); ++row)
            if (const auto frames = skin_.frames.find(animatedSlots[row]); frames != skin_.frames.end())
                for (int column = 0; column < std::ssize(frames->second); ++column)
                    put({column, firstRow + row}, skin_.tiles[frames->second[column]].visible());
    }

    const Skin& skin_;
    QImage image_;
};

void warnOfLostWalls(const Skin& skin, const Place& place, Diagnostics& diagnostics) {
    const BasicWalls basic = BasicWalls::of(skin);
    const auto changed = std::ranges::count_if(allWallMasks, [&](WallMask mask) {
        return basic.fromQuarters(mask) != skin.imageOf(wallSlot(mask));
    });
    if (changed > 0)
        diagnostics.warn(Code::LostInConversion, place,
                         i18np("the common format cannot hold %n of the 16 walls; they will be made of "
                               "quarters of Wall_0, Wall_5, Wall_A and Wall_F",
                               changed));
    if (skin.indices[Slot::WallTop] && skin.wallTopOffset != skin.halfTile())
        diagnostics.warn(Code::LostInConversion, place,
                         i18n("the common format cannot hold the wall top's offset; only its part in the "
                              "middle of a block is kept"));
}

} // namespace

Result<FileSet> writeCommon(const Skin& source, const QString& path, Diagnostics& diagnostics) {
    const Place place{path};
    const bool isBmp = extensionOf(path) == "bmp";
    const Skin skin = isBmp ? withSolidTiles(source, place, diagnostics) : source;
    const QSize grid = chooseGrid(skin);
    SKN_CHECK(checkTileLimits(skin.tileSize, qint64{grid.width()} * grid.height(), place));
    warnOfLostWalls(skin, place, diagnostics);
    if (sheet::guessGrid(sheetSize(skin, grid), {}) != grid)
        diagnostics.warn(
            Code::LostInConversion, place,
            i18n("other programs will guess the wrong grid for tiles of {}; tell them that it is {}, "
                 "or choose another tile size",
                 skin.tileSize, grid));
    if (!skin.paintedCredits.row.empty() && !keepsCreditRow(skin))
        diagnostics.warn(Code::LostInConversion, place,
                         i18n("a sheet with animation frames cannot hold the painted credit row"));
    SheetWriter writer(skin, grid);
    const bool usualTolerance = skin.cutOutTolerance == Skin().cutOutTolerance;
    const SheetSettings settings{.description = skin.description,
                                 .directional = hasDirections(skin),
                                 .tolerance =
                                     usualTolerance ? std::nullopt : std::optional(skin.cutOutTolerance),
                                 .trim = skin.trim};
    // A title that is painted over the settings tile wins. Such a sheet had no settings to lose, its rows
    // tell its layout, and the PNG's own fields carry the text.
    const bool tileIsTaken = skin.paintedCredits.title.size() > 1;
    if (const std::optional<QImage> tile = makeSettingsTile(settings, skin.tileSize); tile && !tileIsTaken)
        writer.put(sheet::settings, *tile);
    else if (isBmp)
        diagnostics.warn(Code::LostInConversion, place,
                         i18n("the sheet has no room for its settings, and a BMP has no text fields, so "
                              "title and credit are lost"));
    else if (!tileIsTaken)
        diagnostics.warn(Code::LostInConversion, place,
                         i18n("the tiles are too small to hold the settings; title and credit are kept only "
                              "in the PNG's own text fields"));
    QImage image = std::move(writer).write();
    declareSheet(image, grid);
    return FileSet{{path, isBmp ? encodeFlatBmp(image) : encodePng(image)}};
}

} // namespace skn
