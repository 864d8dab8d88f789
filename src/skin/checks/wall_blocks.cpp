#include "skin/checks/measures.hpp"
#include "skin/checks/rules.hpp"
#include "skin/pixels.hpp"

#include <algorithm>

namespace skn {
namespace {

/// The sum of all steps in colour between neighbouring pixels. A misplaced wall top adds edges to a block.
double edgesIn(const QImage& image) {
    double sum = 0;
    for (const Axis axis : {Axis::Across, Axis::Down})
        for (int line = 1; line < lengthAlong(image, axis); ++line)
            sum += lineGap(image, line - 1, image, line, axis);
    return sum;
}

QRect paintedArea(const QImage& image) {
    QRect area;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (qAlpha(constRow(image, y)[x]) > 0)
                area |= QRect(x, y, 1, 1);
    return area;
}

/// An offset at which the top fits clearly better: half a tile, or the one that centres what is painted.
std::optional<QPoint> betterOffset(const Skin& skin, const QImage& block, const QImage& top) {
    constexpr double clearlyMoreEdges = 8;
    const QRect painted = paintedArea(top);
    const QPoint centred(skin.tileSize.width() - painted.x() - (painted.width() + 1) / 2,
                         skin.tileSize.height() - painted.y() - (painted.height() + 1) / 2);
    const QImage now = blended(block, top, skin.wallTopOffset);
    for (const QPoint offset : {skin.halfTile(), centred}) {
        if (offset == skin.wallTopOffset)
            continue;
        const QImage moved = blended(block, top, offset);
        // A top that is as far out as this lies on the block's outline or beside it, whatever it covers.
        const QPoint away = offset - skin.wallTopOffset;
        const bool farOut = offset == centred && (2 * std::abs(away.x()) >= skin.tileSize.width() ||
                                                  2 * std::abs(away.y()) >= skin.tileSize.height());
        if (farOut || (!hasPit(moved) && (hasPit(now) || edgesIn(now) > edgesIn(moved) + clearlyMoreEdges)))
            return offset;
    }
    return std::nullopt;
}

/// The block with the walls' own colour wherever the top changes it. A pit in that is one that was left
/// showing, and not an ornament of the top.
QImage withPlainTop(const QImage& block, const QImage& covered) {
    const QRgb wall = meanColour(block, {block.width() / 4, block.height() / 2 - 1, 2, 2});
    QImage plain = block;
    for (int y = 0; y < block.height(); ++y)
        for (int x = 0; x < block.width(); ++x)
            if (colourGap(constRow(block, y)[x], constRow(covered, y)[x]) > 8)
                mutableRow(plain, y)[x] = wall;
    return plain;
}

} // namespace

void checkWallBlocks(const Skin& skin, Findings& findings) {
    // Large walls overlap, so their stand-ins do not show what a block looks like.
    const auto isPlain = [&](WallMask mask) {
        return skin.resolve(wallSlot(mask)) && !skin.tileOf(wallSlot(mask)).isLarge();
    };
    if (!std::ranges::all_of(allWallMasks, isPlain) || skin.tileOf(Slot::WallTop).isLarge())
        return;
    const auto wall = [&](int bits) {
        return blended(skin.imageOf(Slot::Floor), skin.imageOf(wallSlot({bits})));
    };
    // Walls that stand as separate blocks are not meant to close up.
    if (wall(0x6) == wall(0x0))
        return;
    const QImage block = sheetOf(std::array{wall(0x6), wall(0xC), wall(0x3), wall(0x9)}, 2);
    const QImage top = skin.imageOf(Slot::WallTop);
    if (top.isNull()) {
        if (hasPit(block))
            findings.addAt(Code::WallBlockHole, {.key = keyOf(Slot::WallTop)},
                           i18n("a 2x2 block of walls has a hole in its middle; paint a tile that covers it, "
                                "and set Wall_Top, Wall_Top_X and Wall_Top_Y"));
    } else if (const auto offset = isInvisible(top) ? std::nullopt : betterOffset(skin, block, top)) {
        findings.addAt(Code::WallTopOffset, {.key = "Wall_Top_X", .tile = skin.indices[Slot::WallTop]},
                       i18n("at {},{} Wall_Top is off the middle of a 2x2 block of walls; try Wall_Top_X = "
                            "{} and Wall_Top_Y = {}",
                            skin.wallTopOffset.x(), skin.wallTopOffset.y(), offset->x(), offset->y()));
    } else if (const QImage covered = blended(block, top, skin.wallTopOffset);
               hasPit(covered) && hasPit(block) && hasPit(withPlainTop(block, covered))) {
        findings.add(Code::WallBlockHole, Slot::WallTop,
                     i18n("Wall_Top leaves the hole in the middle of a 2x2 block of walls open; paint it so "
                          "that it covers the hole"));
    }
}

} // namespace skn
