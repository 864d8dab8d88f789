#include "authoring/wall_template.hpp"

#include "authoring/edits.hpp"
#include "io/images.hpp"
#include "skin/pixels.hpp"
#include "skin/scaling.hpp"

namespace skn {
namespace {

constexpr QSize wallTemplateCells(8, 5);
constexpr QPoint wallTemplateBlock(6, 0);

QPoint templateCellOf(WallMask mask) {
    // Along each axis: the start, middle and end of a run, a gap, and then a wall without neighbours.
    const auto along = [mask](Side before, Side after) {
        if (mask.joins(before))
            return mask.joins(after) ? 1 : 2;
        return mask.joins(after) ? 0 : 4;
    };
    return {along(Side::Left, Side::Right), along(Side::Up, Side::Down)};
}

QPoint cornerOfTemplateCell(QPoint cell, QSize size) {
    return {cell.x() * size.width(), cell.y() * size.height()};
}

QSize wallTemplateSize(QSize cell) {
    return {wallTemplateCells.width() * cell.width(), wallTemplateCells.height() * cell.height()};
}

} // namespace

QImage wallTemplateOf(const Skin& skin) {
    const QSize size = skin.tileSize;
    QImage picture = blankImage(wallTemplateSize(size));
    for (const WallMask mask : allWallMasks) {
        const QImage wall = skin.imageOf(wallSlot(mask));
        const QPoint cell = templateCellOf(mask);
        paste(picture, cornerOfTemplateCell(cell, size), wall, wall.rect());
        // The lattice's four corners make the block.
        if ((cell.x() == 0 || cell.x() == 2) && (cell.y() == 0 || cell.y() == 2))
            paste(picture, cornerOfTemplateCell(wallTemplateBlock + cell / 2, size), wall, wall.rect());
    }
    return blended(picture, skin.imageOf(Slot::WallTop),
                   cornerOfTemplateCell(wallTemplateBlock, size) + skin.wallTopOffset);
}

Status takeWallTemplate(SknFile& file, const QImage& picture) {
    const QSize size(picture.width() / wallTemplateCells.width(),
                     picture.height() / wallTemplateCells.height());
    return editSkinTidily(file, [&](Skin& skin) -> Status {
        const bool hasTileShape = size == size.transposed() || size == tileSizeForWidth(skin, size.width());
        if (size.isEmpty() || picture.size() != wallTemplateSize(size) || !hasTileShape)
            return fail(
                Code::BadImage, {},
                i18n("the picture is {}; a wall template is 8 tiles wide and 5 high", picture.size()));
        if (skin.tiles.empty())
            skin.tileSize = size;
        const auto cut = [&](QPoint corner) {
            return scaledImage(picture.copy({corner, size}), skin.tileSize, Filter::Smooth);
        };
        for (const WallMask mask : allWallMasks) {
            const QPoint cell = templateCellOf(mask);
            const QImage wall = cut(cornerOfTemplateCell(cell, size));
            if (isInvisible(wall))
                return fail(Code::BadImage, {},
                            i18n("the template is empty at {},{}, where {} belongs", cell.x(), cell.y(),
                                 keyOf(wallSlot(mask))));
            skin.assign(wallSlot(mask), wall);
        }
        const QImage top =
            cut(cornerOfTemplateCell(wallTemplateBlock, size) + QPoint(size.width() / 2, size.height() / 2));
        skin.indices[Slot::WallTop] = isInvisible(top) ? std::nullopt : std::optional(skin.intern(top));
        skin.wallTopOffset = skin.halfTile();
        return {};
    });
}

} // namespace skn
