#include "formats/common/common_format.hpp"
#include "formats/common/settings_tile.hpp"
#include "formats/common/sheet_layout.hpp"
#include "io/images.hpp"
#include "skin/basic_walls.hpp"
#include "skin/pixels.hpp"
#include "skin/tile_limits.hpp"

#include <algorithm>

namespace skn {
namespace {

/// Whether the tile has strokes that the ground lacks, and is not just the ground with another grain.
bool standsOutFrom(const QImage& tile, const QImage& ground) {
    constexpr int strokeGap = 80;
    int strokes = 0;
    for (int y = 0; y < tile.height(); ++y)
        for (int x = 0; x < tile.width(); ++x)
            if (const QRgb one = tile.pixel(x, y), other = ground.pixel(x, y);
                std::max(colourGap(one, other), std::abs(qAlpha(one) - qAlpha(other))) > strokeGap)
                ++strokes;
    return strokes * 100 > tile.width() * tile.height();
}

class SheetReader {
public:
    SheetReader(QImage image, QSize grid) : image_(std::move(image)), grid_(grid) {
        skin_.tileSize = {image_.width() / grid.width(), image_.height() / grid.height()};
    }

    QImage tileAt(QPoint at) const {
        return image_.copy(
            {QPoint(at.x() * skin_.tileSize.width(), at.y() * skin_.tileSize.height()), skin_.tileSize});
    }

    Skin read(const SheetSettings& settings) && {
        const int rows = grid_.height();
        const bool hasDirections =
            rows == 6 || rows == 7 || rows >= 10 || (rows >= 8 && settings.directional);
        readPieces(hasDirections);
        readWalls();
        if (hasDirections) {
            readDirections(false);
            readDirections(true);
        }
        if (rows >= 8)
            readAnimations(rows >= 10 ? 6 : 4, rows < 10 && hasDirections);
        readDescription(settings.description);
        readPaintedCredits(settings.found);
        skin_.trim = settings.trim;
        skin_.cutOutTolerance = settings.tolerance.value_or(skin_.cutOutTolerance);
        return std::move(skin_);
    }

private:
    void readPieces(bool hasDirections) {
        const bool manIsBlank =
            hasDirections && isFlat(tileAt({1, 0})) && !isFlat(tileAt({0, sheet::firstExtraRow}));
        for (const sheet::Position& piece : sheet::pieces)
            if (!manIsBlank || (piece.slot != Slot::Man && piece.slot != Slot::ManGoal))
                skin_.assign(piece.slot, tileAt(piece.at));
        if (const QImage outside = tileAt(sheet::outside); !isInvisible(outside))
            skin_.assign(Slot::Outside, outside);
    }

    void readWalls() {
        const BasicWalls basic{tileAt(sheet::wallAlone), tileAt(sheet::wallVertical),
                               tileAt(sheet::wallHorizontal), tileAt(sheet::wallCross)};
        for (const WallMask mask : allWallMasks)
            skin_.assign(wallSlot(mask), basic.fromQuarters(mask));
        if (const QImage cap = tileAt(sheet::wallCap); !isInvisible(cap))
            skin_.assign(Slot::WallTop, wallTopFromCap(cap));
        skin_.wallTopOffset = skin_.halfTile();
    }

    void readDirections(bool onGoal) {
        const int row = sheet::firstExtraRow + (onGoal ? 1 : 0);
        const QImage up = tileAt({0, row});
        if (isInvisible(up))
            return;
        const auto isUnpainted = [&](int column) {
            return isInvisible(tileAt({column, row})) || (isFlat(tileAt({column, row})) && !isFlat(up));
        };
        const bool onlyUp = isUnpainted(1) && isUnpainted(2) && isUnpainted(3);
        for (int column = 0; column < 4; ++column) {
            const Side side = sheet::directions[column];
            skin_.assign(poseSlot(Action::Walk, side, onGoal),
                         onlyUp ? rotatedTile(up, static_cast<int>(side)) : tileAt({column, row}));
        }
    }

    void readAnimations(int firstRow, bool boxesOnly) {
        for (int index = boxesOnly ? 2 : 0; index < std::ssize(animatedSlots); ++index) {
            // Rows shorter than the sheet are filled up with blank tiles.
            int count = grid_.width();
            while (count > 0 && isFlat(tileAt({count - 1, firstRow + index})))
                --count;
            for (int column = 0; column < count; ++column)
                skin_.frames[animatedSlots[index]].push_back(
                    skin_.intern(tileAt({column, firstRow + index})));
        }
    }

    void readPaintedCredits(bool hasSettings) {
        // Artists fill the places that they do not use with one colour, or with a copy of the ground.
        const auto isPainted = [&](const QImage& tile) {
            return !isFlat(tile) && tile != tileAt({0, 0}) && tile != tileAt(sheet::outside);
        };
        PaintedCredits& credits = skin_.paintedCredits;
        // A picture in the settings' place displaces them when the sheet is written, so it must be a clear
        // one.
        if (const QImage last = tileAt(sheet::settings);
            !hasSettings && isPainted(last) && standsOutFrom(last, tileAt({0, 0})))
            credits.title = {tileAt(sheet::titlePicture), tileAt(sheet::settings)};
        else if (isPainted(tileAt(sheet::titlePicture)))
            credits.title = {tileAt(sheet::titlePicture)};
        for (int column = 0; column < grid_.width() && grid_.height() == sheet::creditRow + 1; ++column)
            credits.row.push_back(tileAt({column, sheet::creditRow}));
        if (std::ranges::none_of(credits.row, isPainted))
            credits.row.clear();
    }

    // A PNG's own text fields fill in what the settings tile leaves open.
    void readDescription(Description description) {
        QStringList credits{image_.text("Author"), image_.text("Copyright")};
        credits.removeAll(QString());
        if (description.title.isEmpty() || description.title == "Skin " + image_.text("Title"))
            description.title = image_.text("Title").simplified();
        if (description.copyright.isEmpty())
            description.copyright = credits.join("; ").simplified();
        skin_.description = description.withoutPlaceholder();
    }

    QImage image_;
    QSize grid_;
    Skin skin_;
};

Result<QSize> gridOfSheet(const QImage& image, const ReadOptions& options, const Place& place,
                          Diagnostics& diagnostics) {
    if (options.grid)
        return *options.grid;
    Result<QSize> usual = sheet::guessGrid(image.size(), place);
    Result<QSize> shown = recogniseSheet(image, place);
    if (!shown && options.isSheet)
        return usual;
    if (shown && usual != *shown && !declaredGridOf(image))
        diagnostics.warn(Code::Guessed, place,
                         i18n("the sheet is {} pixels and is read as {} tiles, which its art suggests; if it "
                              "looks wrong, name its columns and rows",
                              image.size(), *shown));
    return shown;
}

} // namespace

bool recognisesCommon(const QByteArray& content) {
    return imageTypeOf(content).has_value();
}

Result<LoadedSkin> readCommon(const SkinSource& source, Diagnostics& diagnostics) {
    const Place place{source.path};
    SKN_TRY(image, decodeImage(source.bytes, place));
    const QSize size = image.size();
    SKN_TRY(grid, gridOfSheet(image, source.options, place, diagnostics));
    SKN_CHECK(sheet::checkGrid(size, grid, place));
    SKN_CHECK(checkTileLimits({size.width() / grid.width(), size.height() / grid.height()},
                              qint64{grid.width()} * grid.height(), place));
    SheetReader reader(image, grid);
    const SheetSettings settings = readSettingsTile(reader.tileAt(sheet::settings), source.options.encoding);
    if (settings.oldWallLayout)
        return fail(Code::OldWallLayout, place,
                    i18n("the sheet has the old 16-wall layout (Wall type=4x4), which cannot be read; "
                         "expected Wall type=3x2"));
    if (grid.height() == 5 || grid.height() == 9 || grid.height() > 10 || grid.width() > 24)
        diagnostics.warn(Code::UnusualGrid, place,
                         i18n("the sheet is {} pixels and is read as {} tiles, which is no known layout; if "
                              "it looks wrong, name its columns and rows",
                              size, grid));
    return LoadedSkin{.skin = std::move(reader).read(settings)};
}

} // namespace skn
