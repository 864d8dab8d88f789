#include "authoring/joined_walls.hpp"

#include "authoring/standing.hpp"
#include "authoring/wall_corners.hpp"
#include "io/images.hpp"
#include "skin/checks/measures.hpp"
#include "skin/large_sprites.hpp"
#include "skin/pixels.hpp"

#include <QColor>
#include <bit>

namespace skn {
namespace {

struct Shades {
    QRgb light;
    QRgb dark;
};

/// The wall's own light and dark colours, but far enough from its middle one to show, and not so far as to
/// glare.
Shades shadesOf(const QImage& wall) {
    std::vector<QRgb> pixels;
    for (int y = 0; y < wall.height(); ++y)
        std::ranges::copy_if(constRow(wall, y), std::back_inserter(pixels),
                             [](QRgb at) { return qAlpha(at) > 0; });
    if (pixels.empty())
        return {};
    std::ranges::sort(pixels, {}, [](QRgb pixel) { return std::pair(qGray(pixel), pixel); });
    const int middle = QColor(pixels[pixels.size() / 2]).lightness();
    const auto within = [](QColor colour, int least, int most) {
        const int lightness = std::clamp(std::clamp(colour.lightness(), least, most), 0, 255);
        return QColor::fromHsl(colour.hslHue(), colour.hslSaturation(), lightness).rgb();
    };
    return {within(pixels[pixels.size() * 9 / 10], middle + 24, middle + 48),
            within(pixels[pixels.size() / 10], middle * 2 / 5, middle * 3 / 5)};
}

void shadeEdge(QImage& wall, Side side, int width, Shades shades) {
    const QRect edge = edgeStrip(wall.size(), side, width);
    // The light comes from the top left.
    const QRgb shade = side == Side::Up || side == Side::Left ? shades.light : shades.dark;
    const auto mix = [](int own, int towards) { return (own + 3 * towards) / 4; };
    for (int y = edge.top(); y <= edge.bottom(); ++y)
        for (QRgb& pixel : mutableRow(wall, y).subspan(edge.x(), edge.width()))
            pixel = qRgba(mix(qRed(pixel), qRed(shade)), mix(qGreen(pixel), qGreen(shade)),
                          mix(qBlue(pixel), qBlue(shade)), qAlpha(pixel));
}

/// The wall as the middle of a block. Rounded or marked corners would meet there in a pit, so those are
/// painted over.
QImage fillOf(const QImage& wall) {
    const auto showsPit = [](const QImage& fill) {
        const QImage block = sheetOf(std::array{fill, fill, fill, fill}, 2);
        return std::ranges::any_of(std::array{Qt::black, Qt::white}, [&](Qt::GlobalColor colour) {
            QImage ground = blankImage(block.size());
            ground.fill(colour);
            return hasPit(blended(ground, block));
        });
    };
    QImage fill = wall;
    for (int eighths = 1; eighths < 4 && showsPit(fill); ++eighths) {
        const int across = wall.width() * eighths / 8;
        const int down = wall.height() * eighths / 8;
        fill = withoutInnerCorners(wall, {across, down, across, down});
    }
    return fill;
}

void setWallTop(Skin& skin, const QImage& fill) {
    skin.indices[Slot::Wall].reset();
    skin.indices[Slot::WallTop].reset();
    if (!fill.isNull())
        skin.assign(Slot::WallTop, wallTopFromCap(fill));
    skin.wallTopOffset = skin.halfTile();
}

/// The given wall that has the same two neighbours at a corner: a basic one, or else the most alike.
std::optional<WallMask> wallWithQuarter(WallMask mask, std::size_t quarter, WallSet given) {
    constexpr std::array sidesOfQuarters{0x9, 0x3, 0xC, 0x6};
    std::optional<std::pair<int, int>> best;
    for (const WallMask other : allWallMasks) {
        const bool isBasic = std::ranges::count(BasicWalls::slotsInOrder, wallSlot(other)) > 0;
        const std::pair rank(isBasic ? 0 : 1 + std::popcount(static_cast<unsigned>(mask.bits ^ other.bits)),
                             other.bits);
        if (given[other.bits] && ((mask.bits ^ other.bits) & sidesOfQuarters[quarter]) == 0)
            best = std::min(rank, best.value_or(rank));
    }
    return best ? std::optional(WallMask{best->second}) : std::nullopt;
}

} // namespace

bool holdsEveryQuarter(WallSet given) {
    for (const WallMask mask : allWallMasks)
        for (std::size_t quarter = 0; quarter < 4; ++quarter)
            if (!wallWithQuarter(mask, quarter, given))
                return false;
    return true;
}

Tile wallFromQuarters(const Skin& skin, WallMask mask, WallSet given) {
    std::array<Figure, 4> sources;
    QRect area({}, skin.tileSize);
    for (std::size_t index = 0; index < sources.size(); ++index) {
        sources[index] = skin.tileOf(wallSlot(wallWithQuarter(mask, index, given).value_or(mask))).figure();
        area |= sources[index].area();
    }
    // A tall wall shows where it joins in its top, which is as high as the cell; its front hangs below that.
    const int left = skin.halfTile().x() - area.x();
    const int top = skin.halfTile().y();
    QImage wall = blankImage(area.size());
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const QRect part(index % 2 == 0 ? 0 : left, index < 2 ? 0 : top,
                         index % 2 == 0 ? left : area.width() - left, index < 2 ? top : area.height() - top);
        paste(wall, part.topLeft(), sources[index].image.copy(area.translated(-sources[index].offset)), part);
    }
    return tileShowing({wall, area.topLeft()}, skin.tileSize, Slot::Wall);
}

bool completeWallsFromQuarters(Skin& skin) {
    WallSet given;
    for (const WallMask mask : allWallMasks)
        given[mask.bits] = skin.indices[wallSlot(mask)].has_value();
    if (!holdsEveryQuarter(given))
        return false;
    // Walls that were given stay, since quarters can only approach them.
    for (const WallMask mask : allWallMasks)
        if (!given[mask.bits])
            skin.assign(wallSlot(mask), wallFromQuarters(skin, mask, given));
    return true;
}

void joinWalls(Skin& skin, const std::array<Tile, 4>& basic, const QImage& fill) {
    for (const WallMask mask : allWallMasks)
        skin.indices[wallSlot(mask)].reset();
    for (std::size_t index = 0; index < basic.size(); ++index)
        skin.assign(BasicWalls::slotsInOrder[index], basic[index]);
    completeWallsFromQuarters(skin);
    setWallTop(skin, fill);
}

void joinWalls(Skin& skin, const Tile& wall) {
    const Figure figure = wall.figure();
    const Shades shades = shadesOf(figure.image);
    const int width = std::max(1, std::min(skin.tileSize.width(), skin.tileSize.height()) / 12);
    SixteenWalls walls;
    for (const WallMask mask : allWallMasks) {
        walls[mask.bits] = figure.image;
        for (const Side side : allSides)
            if (!mask.joins(side))
                shadeEdge(walls[mask.bits], side, width, shades);
    }
    // Tall walls overlap, so their corners do not meet.
    const bool hasCorners =
        !wall.isLarge() && 2 * width < std::min(figure.image.width(), figure.image.height());
    if (hasCorners)
        addInnerCorners(walls, {width, width, width, width});
    for (const WallMask mask : allWallMasks)
        skin.assign(wallSlot(mask),
                    tileShowing({walls[mask.bits], figure.offset}, skin.tileSize, Slot::Wall));
    setWallTop(skin, hasCorners ? fillOf(figure.image) : QImage());
}

} // namespace skn
