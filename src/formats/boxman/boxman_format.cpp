#include "formats/boxman/boxman_format.hpp"

#include "io/images.hpp"
#include "io/message.hpp"
#include "skin/basic_walls.hpp"
#include "skin/pixels.hpp"
#include "skin/tile_limits.hpp"

#include <algorithm>

namespace skn {
namespace {

/// The lone wall run on through two opposite sides. BoxMan covers each with the wall's second quarter.
QImage wallRunOn(const QImage& alone, Side first, int border) {
    const QRect edge = edgeStrip(alone.size(), first, border);
    const QRect inner = isSideways(first) ? edge.translated(border, 0) : edge.translated(0, border);
    QImage wall = alone;
    for (const Side side : {first, opposite(first)})
        paste(wall, edgeStrip(alone.size(), side, border).topLeft(), alone, inner);
    return wall;
}

void assignBoxManWalls(Skin& skin, const QImage& alone, const QImage& cross) {
    // BoxMan looks no further than this to see whether the two differ.
    const QRect telling(0, 0, alone.width() / 2 + 1, 1);
    const int border = alone.width() / 4;
    if (alone.copy(telling) == cross.copy(telling) || border == 0)
        return skin.assign(Slot::Wall, alone);
    const BasicWalls basic{alone, wallRunOn(alone, Side::Up, border), wallRunOn(alone, Side::Left, border),
                           cross};
    for (const WallMask mask : allWallMasks) {
        const bool isStraight = mask.bits == 0x5 || mask.bits == 0xA;
        skin.assign(wallSlot(mask), mask.bits == 0 || isStraight ? basic.fromQuarters(mask)
                                                                 : basic.fromEdgeStrips(mask, border));
    }
    QImage top = cross;
    const int far = alone.width() - border;
    for (const QPoint corner : {QPoint(0, 0), QPoint(far, 0), QPoint(0, far), QPoint(far, far)})
        paste(top, corner, alone, {border, border, border, border});
    skin.assign(Slot::WallTop, top);
    skin.wallTopOffset = skin.halfTile();
}

bool recognisesBoxMan(const QByteArray& content) {
    return imageTypeOf(content) && boxman::fitsGrid(imageSizeOf(content, {}).value_or(QSize())) &&
           looksLikeBoxManSkin(decodeImage(content, {}).value_or(QImage()));
}

Result<LoadedSkin> readBoxMan(const SkinSource& source, Diagnostics& diagnostics) {
    using enum boxman::Part;
    const Place place{source.path};
    SKN_TRY(picture, decodeImage(source.bytes, place));
    if (!boxman::fitsGrid(picture.size()))
        return fail(Code::NoGrid, place,
                    i18n("the picture is {} pixels; expected {} square tiles for a BoxMan skin",
                         picture.size(), boxman::grid));
    Skin skin{.tileSize = boxman::areaOf(Floor, picture).size()};
    SKN_CHECK(checkTileLimits(skin.tileSize, qint64{boxman::grid.width()} * boxman::grid.height(), place));
    if (!source.options.grid && imageTypeOf(source.bytes) != ImageType::Bmp)
        diagnostics.warn(
            Code::Guessed, place,
            i18n("the picture is read as a BoxMan skin of {} tiles, which its art suggests, though "
                 "BoxMan's own are BMP files",
                 boxman::grid));
    const auto tile = [&](boxman::Part part) { return picture.copy(boxman::areaOf(part, picture)); };
    for (const auto& [slot, part] : {std::pair(Slot::Floor, Floor),
                                     {Slot::Goal, Goal},
                                     {Slot::Pack, Box},
                                     {Slot::PackGoal, BoxOnGoal},
                                     {Slot::Man, Man},
                                     {Slot::ManGoal, ManOnGoal}})
        skin.assign(slot, tile(part));
    assignBoxManWalls(skin, tile(Wall), tile(InnerCorners));
    return LoadedSkin{.skin = std::move(skin)};
}

} // namespace

const SkinFormat& boxManFormat() {
    static const SkinFormat format{.name = "boxman",
                                   .label = "BoxMan",
                                   .extensions = {"bmp"},
                                   .recognises = recognisesBoxMan,
                                   .read = readBoxMan,
                                   .grid = boxman::grid};
    return format;
}

} // namespace skn
