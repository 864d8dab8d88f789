#include "slicing/sheet.hpp"

#include "io/images.hpp"
#include "io/message.hpp"
#include "skin/pixels.hpp"
#include "slicing/grid_guess.hpp"
#include "slicing/readers.hpp"

namespace skn {
namespace {

Failure cellDoesNotFit(const SheetGrid& grid, QSize sheet, const QString& path) {
    constexpr int smallestListed = 4;
    QStringList sides;
    for (int side = smallestListed; side <= std::min(sheet.width(), sheet.height()) && sides.size() < 24;
         ++side)
        if (fitsSheet({{side, side}, grid.margin, grid.spacing}, sheet))
            sides << QString::number(side);
    return fail(Code::CellDoesNotFit, {path},
                i18n("cells of {} with margin {} and spacing {} do not fit the sheet, which is {}; {}",
                     grid.cell, grid.margin, grid.spacing, sheet,
                     sides.isEmpty() ? i18n("no square size does, so check the margin and the spacing")
                                     : i18n("these sizes do: {}", sides.join(", "))));
}

} // namespace

QImage SpriteBlock::cell(QPoint columnAndRow) const {
    return picture.copy(SheetGrid{cellSize()}.areaOf(columnAndRow));
}

SpriteBlock SpriteBlock::transposed() const {
    std::vector<QImage> all;
    for (int column = 0; column < cells.width(); ++column)
        for (int row = 0; row < cells.height(); ++row)
            all.push_back(cell({column, row}));
    return {sheetOf(all, cells.height()), cells.transposed()};
}

Result<SpriteBlock> blockOfPicture(const QImage& picture, QSize cell, const Place& place) {
    if (cell.isEmpty() || picture.isNull() || picture.width() % cell.width() != 0 ||
        picture.height() % cell.height() != 0)
        return fail(Code::BadPick, place,
                    i18n("a picture of {} is no whole number of cells of {}", picture.size(), cell));
    return SpriteBlock{picture, SheetGrid{cell}.countIn(picture.size())};
}

ArtSprite spriteOfCells(const ArtSource& source, QRect cells) {
    const SheetGrid grid = source.grid.value_or(SheetGrid());
    const QSize size(cells.width() * grid.cell.width(), cells.height() * grid.cell.height());
    const auto load = [sheet = source.sheet, grid, cells, size] {
        QImage block = blankImage(size);
        for (int row = 0; row < cells.height(); ++row)
            for (int column = 0; column < cells.width(); ++column)
                paste(block, SheetGrid{grid.cell}.areaOf({column, row}).topLeft(), sheet,
                      grid.areaOf(cells.topLeft() + QPoint(column, row)) & sheet.rect());
        return block;
    };
    return {.name = qformat("{},{}-{},{}", cells.left(), cells.top(), cells.right(), cells.bottom()),
            .area = grid.areaOf(cells.topLeft()) | grid.areaOf(cells.bottomRight()),
            .load = load,
            .size = [size] { return size; }};
}

Result<ArtSprite> spriteOfPixels(const ArtSource& source, QRect area) {
    const QString name = qformat("@{},{},{}", area.x(), area.y(), area.size());
    if (area.isEmpty())
        return fail(Code::BadPick, {source.path}, i18n("the rectangle {} holds no pixel", quoted(name)));
    if (!source.sheet.rect().contains(area))
        return fail(Code::BadPick, {source.path},
                    i18n("the rectangle {} reaches outside the sheet, which is {}", quoted(name),
                         source.sheet.size()));
    ArtSprite sprite{.name = name,
                     .area = area,
                     .load = [sheet = source.sheet, area] { return sheet.copy(area); },
                     .size = [area] { return area.size(); }};
    // A part of an animation moves too.
    if (!source.sprites.empty() && source.sprites.front().frames &&
        source.sprites.front().area == source.sheet.rect())
        sprite.frames = [whole = source.sprites.front().frames, area] {
            return whole().map([area](std::vector<QImage> frames) {
                for (QImage& frame : frames)
                    frame = frame.copy(area);
                return frames;
            });
        };
    return sprite;
}

Failure noCellSize(const ArtSource& source) {
    return fail(
        Code::NoCellSize, {source.path},
        i18n("the picture is {}, and does not show clearly how large its cells are", source.sheet.size()));
}

bool cutLike(ArtSource& source, const SheetGrid& grid) {
    return source.kind == ArtSource::Kind::Sheet && fitsSheet(grid, source.sheet.size()) &&
           cutSheet(source, grid);
}

Status cutSheet(ArtSource& source, const SheetGrid& grid) {
    if (grid.cell.isEmpty() || grid.margin < 0 || grid.spacing < 0)
        return fail(Code::CellDoesNotFit, {source.path},
                    i18n("a cell needs a size of at least 1 px, and margin and spacing cannot be negative"));
    const QSize count = grid.countIn(source.sheet.size());
    if (count.isEmpty())
        return cellDoesNotFit(grid, source.sheet.size(), source.path);
    SKN_CHECK(checkSpriteCount(qint64{count.width()} * count.height(), {source.path}));
    source.grid = grid;
    source.sprites.clear();
    for (int row = 0; row < count.height(); ++row) {
        for (int column = 0; column < count.width(); ++column) {
            const QRect area = grid.areaOf({column, row});
            source.sprites.push_back({.name = qformat("{},{}", column, row),
                                      .cell = QPoint(column, row),
                                      .area = area,
                                      .load = [sheet = source.sheet, area] { return sheet.copy(area); },
                                      .size = [area] { return area.size(); }});
        }
    }
    return {};
}

ArtSource artOfPicture(const QImage& picture, const QString& name) {
    ArtSource source{.path = name, .sheet = picture.convertToFormat(QImage::Format_ARGB32)};
    // A guess of too many cells leaves the sheet uncut, as no guess does.
    if (const std::optional<SheetGrid> grid = guessGrid(source.sheet))
        std::ignore = cutSheet(source, *grid);
    return source;
}

Result<ArtSource> readSheet(const ArtFile& file, const SliceOptions& options) {
    SKN_TRY(picture, decodeImage(file.bytes, {file.path}));
    // Half a grid from the user is not completed by a guess.
    if (!options.cell)
        return options.margin == 0 && options.spacing == 0 ? artOfPicture(picture, file.path)
                                                           : ArtSource{.path = file.path, .sheet = picture};
    const SheetGrid grid{*options.cell, options.margin, options.spacing};
    // A stray line or two at the right or the bottom is no sign of a wrong size.
    const QSize stray(grid.cell.width() / 16, grid.cell.height() / 16);
    const QSize count = grid.countIn(picture.size());
    const QRect last = grid.areaOf({count.width() - 1, count.height() - 1});
    const QSize used(last.right() + 1, last.bottom() + 1);
    if (!fitsSheet(grid, used.expandedTo(picture.size() - stray)))
        return cellDoesNotFit(grid, picture.size(), file.path);
    ArtSource source{.path = file.path, .sheet = picture};
    SKN_CHECK(cutSheet(source, grid));
    return source;
}

} // namespace skn
