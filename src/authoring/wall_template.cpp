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

} // namespace

QImage wallTemplateOf(const Skin& skin) {
    const int side = skin.tileSize.width();
    QImage picture = blankImage(wallTemplateCells * side);
    for (const WallMask mask : allWallMasks) {
        const QImage wall = skin.imageOf(wallSlot(mask));
        const QPoint cell = templateCellOf(mask);
        paste(picture, cell * side, wall, wall.rect());
        // The lattice's four corners make the block.
        if ((cell.x() == 0 || cell.x() == 2) && (cell.y() == 0 || cell.y() == 2))
            paste(picture, (wallTemplateBlock + cell / 2) * side, wall, wall.rect());
    }
    return blended(picture, skin.imageOf(Slot::WallTop), wallTemplateBlock * side + skin.wallTopOffset);
}

Status takeWallTemplate(SknFile& file, const QImage& picture) {
    const int side = picture.width() / wallTemplateCells.width();
    if (side == 0 || picture.size() != wallTemplateCells * side)
        return fail(
            Code::BadImage, {},
            i18n("the picture is {}; a wall template is 8 square tiles wide and 5 high", picture.size()));
    return editSkinTidily(file, [&](Skin& skin) -> Status {
        if (skin.tiles.empty())
            skin.tileSize = {side, side};
        const auto cut = [&](QPoint corner) {
            return scaledImage(picture.copy({corner, QSize(side, side)}), skin.tileSize, Filter::Smooth);
        };
        for (const WallMask mask : allWallMasks) {
            const QPoint cell = templateCellOf(mask);
            const QImage wall = cut(cell * side);
            if (isInvisible(wall))
                return fail(Code::BadImage, {},
                            i18n("the template is empty at {},{}, where {} belongs", cell.x(), cell.y(),
                                 keyOf(wallSlot(mask))));
            skin.assign(wallSlot(mask), wall);
        }
        const QImage top = cut(wallTemplateBlock * side + QPoint(side / 2, side / 2));
        skin.indices[Slot::WallTop] = isInvisible(top) ? std::nullopt : std::optional(skin.intern(top));
        skin.wallTopOffset = skin.halfTile();
        return {};
    });
}

} // namespace skn
