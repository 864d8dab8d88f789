#include "authoring/autotile.hpp"

#include "authoring/wall_corners.hpp"
#include "io/images.hpp"
#include "io/message.hpp"
#include "skin/basic_walls.hpp"
#include "skin/pixels.hpp"
#include "skin/scaling.hpp"

#include <algorithm>
#include <valarray>

namespace skn {
namespace {

struct LayoutFacts {
    const char* id;
    const char* name;
    QSize shape;
    /// For a layout with whole walls, a sign for each cell in reading order: the digit of Wall_0 to Wall_F,
    /// or # for the middle of a block.
    std::string_view cells;
};

// In the order of WallLayout.
// clang-format off
constexpr std::array<LayoutFacts, 11> layoutFacts{{
    {"nine-slice", QT_TR_NOOP("Nine-slice"), {3, 3}, {}},
    {"rpg-maker", QT_TR_NOOP("RPG Maker autotile"), {2, 3}, {}},
    {"rpg-maker-wall", QT_TR_NOOP("RPG Maker wall"), {2, 2}, {}},
    {"lone-top-left", QT_TR_NOOP("Sixteen, with the lone wall at the top left"), {4, 4},
     "02A8" "46EC" "57FD" "13B9"},
    {"lone-top-right", QT_TR_NOOP("Sixteen, with the lone wall at the top right"), {4, 4},
     "2A80" "6EC4" "7FD5" "3B91"},
    {"lone-bottom-left", QT_TR_NOOP("Sixteen, with the lone wall at the bottom left"), {4, 4},
     "46EC" "57FD" "13B9" "02A8"},
    {"lone-bottom-right", QT_TR_NOOP("Sixteen, with the lone wall at the bottom right"), {4, 4},
     "6EC4" "7FD5" "3B91" "2A80"},
    {"by-number", QT_TR_NOOP("Sixteen, from Wall_0 to Wall_F"), {4, 4},
     "0123" "4567" "89AB" "CDEF"},
    {"by-other-numbers", QT_TR_NOOP("Sixteen, numbered in another way"), {4, 4},
     "0123" "4567" "89AB" "CDEF"},
    {"blob", QT_TR_NOOP("47 tiles, with the solid block first"), {12, 4},
     "...46..C.FE." ".#.5........" "...1....7..D" "2A803..9B..."},
    {"godot-blob", QT_TR_NOOP("47 tiles, as in Godot"), {12, 4},
     "46EC........" "57FD........" "13B9.....#.." "02A8........"},
}};
// clang-format on

const LayoutFacts& factsOf(WallLayout layout) {
    return layoutFacts[static_cast<std::size_t>(layout)];
}

/// Null if the layout has no such cell.
QImage cellMarked(const SpriteBlock& block, WallLayout layout, char sign) {
    const std::size_t at = factsOf(layout).cells.find(sign);
    const int columns = block.cells.width();
    return at == std::string_view::npos
               ? QImage()
               : block.cell({static_cast<int>(at) % columns, static_cast<int>(at) / columns});
}

SixteenWalls markedWallsOf(const SpriteBlock& block, WallLayout layout) {
    SixteenWalls walls;
    for (const WallMask mask : allWallMasks)
        walls[mask.bits] = cellMarked(block, layout, "0123456789ABCDEF"[mask.bits]);
    return walls;
}

using Profile = std::valarray<double>;

/// The mean colour of each line near the middle of a side.
Profile profileOf(const QImage& wall, Side side) {
    const QSize part = (wall.size() / 4).expandedTo({1, 1});
    const QRect strip = edgeStrip(wall.size(), side, isSideways(side) ? part.width() : part.height());
    const QRect area(isSideways(side) ? QPoint(strip.x(), (wall.height() - part.height()) / 2)
                                      : QPoint((wall.width() - part.width()) / 2, strip.y()),
                     part);
    Profile profile(4 * static_cast<std::size_t>(isSideways(side) ? part.width() : part.height()));
    for (int y = 0; y < area.height(); ++y) {
        for (int x = 0; x < area.width(); ++x) {
            const QRgb pixel = qPremultiply(constRow(wall, area.y() + y)[area.x() + x]);
            for (std::size_t channel = 0; channel < 4; ++channel)
                profile[4 * static_cast<std::size_t>(isSideways(side) ? x : y) + channel] +=
                    pixel >> (8 * channel) & 0xFF;
        }
    }
    return profile;
}

struct LayoutFit {
    /// From 0 to 1: how much of the difference between the walls' sides comes from which of them are joined.
    double explained = 0;
    /// The sides that look joined and should not, or the other way round.
    int misfits = 0;
};

LayoutFit fitOf(const SixteenWalls& walls) {
    const auto squared = [](const Profile& profile) { return (profile * profile).sum(); };
    LayoutFit fit;
    double between = 0;
    double within = 0;
    for (const Side side : allSides) {
        std::vector<Profile> profiles;
        for (const QImage& wall : walls)
            profiles.push_back(profileOf(wall, side));
        std::array means{Profile(profiles.front().size()), Profile(profiles.front().size())};
        for (const WallMask mask : allWallMasks)
            means[mask.joins(side) ? 1 : 0] += profiles[mask.bits] / 8.0;
        between += 4 * squared(means[0] - means[1]);
        for (const WallMask mask : allWallMasks) {
            const double own = squared(profiles[mask.bits] - means[mask.joins(side) ? 1 : 0]);
            within += own;
            fit.misfits += own > squared(profiles[mask.bits] - means[mask.joins(side) ? 0 : 1]) ? 1 : 0;
        }
    }
    fit.explained = between / std::max(between + within, 1.0);
    return fit;
}

/// The walls in the best of the other 23 ways to give the neighbours the values 1, 2, 4 and 8.
SixteenWalls renumbered(const SixteenWalls& cells) {
    std::vector<SixteenWalls> orders;
    for (std::array values{1, 2, 4, 8}; std::ranges::next_permutation(values).found;) {
        SixteenWalls& walls = orders.emplace_back();
        for (const WallMask mask : allWallMasks) {
            int number = 0;
            for (const Side side : allSides)
                number += mask.joins(side) ? values[static_cast<std::size_t>(side)] : 0;
            walls[mask.bits] = cells[number];
        }
    }
    return std::ranges::max(orders, {}, [](const SixteenWalls& walls) { return fitOf(walls).explained; });
}

SixteenWalls wholeWallsOf(const SpriteBlock& block, WallLayout layout) {
    const SixteenWalls walls = markedWallsOf(block, layout);
    return layout == WallLayout::ByOtherNumbers ? renumbered(walls) : walls;
}

/// A wall from four parts that meet at `middle`. `sourceOf` is asked for the sides at which a part lies.
QImage wallOfParts(QSize size, QPoint middle, const std::function<QImage(Side, Side)>& sourceOf) {
    QImage wall = blankImage(size);
    for (const Side upright : {Side::Up, Side::Down}) {
        for (const Side sideways : {Side::Left, Side::Right}) {
            const QRect part(
                QPoint(sideways == Side::Left ? 0 : middle.x(), upright == Side::Up ? 0 : middle.y()),
                QPoint((sideways == Side::Left ? middle.x() : size.width()) - 1,
                       (upright == Side::Up ? middle.y() : size.height()) - 1));
            paste(wall, part.topLeft(), sourceOf(sideways, upright), part);
        }
    }
    return wall;
}

SixteenWalls wallsOfNineSlice(const SpriteBlock& block, QPoint middle) {
    SixteenWalls walls;
    for (const WallMask mask : allWallMasks) {
        // Only a wall that is closed on both sides is cut in two.
        const auto along = [mask](Side first, Side wanted) {
            if (mask.joins(first))
                return mask.joins(opposite(first)) ? 1 : 2;
            return mask.joins(opposite(first)) || wanted == first ? 0 : 2;
        };
        walls[mask.bits] = wallOfParts(block.cellSize(), middle, [&](Side sideways, Side upright) {
            return block.cell({along(Side::Left, sideways), along(Side::Up, upright)});
        });
    }
    return walls;
}

/// `inner` holds the inner corners, if there are any.
QImage wallOfRpgMaker(const SpriteBlock& block, WallMask mask, const QImage& inner) {
    const QSize size = block.cellSize();
    return wallOfParts(size, {size.width() / 2, size.height() / 2}, [&](Side sideways, Side upright) {
        if (!inner.isNull() && mask.joins(sideways) && mask.joins(upright))
            return inner;
        return block.cell({mask.joins(sideways) == (sideways == Side::Left) ? 1 : 0,
                           block.cells.height() - (mask.joins(upright) == (upright == Side::Up) ? 1 : 2)});
    });
}

struct WallArt {
    SixteenWalls walls;
    /// The middle of a block, if the layout has both that and the inner corners.
    QImage solid;
};

WallArt wallArtOf(const SpriteBlock& block, WallLayout layout) {
    if (!factsOf(layout).cells.empty())
        return {wholeWallsOf(block, layout), cellMarked(block, layout, '#')};
    const QSize size = block.cellSize();
    if (layout == WallLayout::NineSlice) {
        // A wall's front may be higher than half of it.
        const QMargins edges = edgesOf(wallsOfNineSlice(block, {}));
        return {wallsOfNineSlice(
            block, {std::clamp(size.width() / 2, edges.left(), size.width() - edges.right()),
                    std::clamp(size.height() / 2, edges.top(), size.height() - edges.bottom())})};
    }
    const QImage inner = layout == WallLayout::RpgMaker ? block.cell({1, 0}) : QImage();
    WallArt art{.solid = inner.isNull() ? QImage() : wallOfRpgMaker(block, {0xF}, {})};
    for (const WallMask mask : allWallMasks)
        art.walls[mask.bits] = wallOfRpgMaker(block, mask, inner);
    return art;
}

/// Adds what the art lacks, and returns the wall top.
Figure completeWallArt(WallArt& art) {
    const QSize size = art.walls.front().size();
    if (!art.solid.isNull())
        return {wallTopFromCap(art.solid), {size.width() / 2, size.height() / 2}};
    const QMargins edges = edgesOf(art.walls);
    const QImage crossing = art.walls.back();
    if (hasInnerCorners(art.walls, edges))
        return coverOfPit(withoutInnerCorners(crossing, edges), edges);
    addInnerCorners(art.walls, edges);
    return coverOfPit(crossing, edges);
}

/// Each cell by itself, so that none takes on colour from the next.
SpriteBlock withCellsOf(const SpriteBlock& block, QSize size) {
    std::vector<QImage> cells;
    for (int row = 0; row < block.cells.height(); ++row)
        for (int column = 0; column < block.cells.width(); ++column)
            cells.push_back(
                scaledImage(block.cell({column, row}), size,
                            size.width() > block.cellSize().width() ? Filter::Crisp : Filter::Smooth));
    return {sheetOf(cells, block.cells.width()), block.cells};
}

} // namespace

std::vector<WallLayout> allWallLayouts() {
    std::vector<WallLayout> all;
    for (std::size_t index = 0; index < layoutFacts.size(); ++index)
        all.push_back(static_cast<WallLayout>(index));
    return all;
}

const char* idOf(WallLayout layout) {
    return factsOf(layout).id;
}

QString nameOf(WallLayout layout) {
    return translated(factsOf(layout).name);
}

Result<LayoutGuess> guessWallLayout(const SpriteBlock& block, const Place& place) {
    std::vector<std::pair<WallLayout, LayoutFit>> fits;
    for (const WallLayout layout : allWallLayouts())
        if (factsOf(layout).shape == block.cells)
            fits.emplace_back(layout, factsOf(layout).cells.empty() ? LayoutFit()
                                                                    : fitOf(wholeWallsOf(block, layout)));
    if (fits.empty())
        return fail(
            Code::BadPick, place,
            i18n("the block for Walls has {} cells, which fits no layout; expected 3x3 (nine-slice), 2x3 "
                 "or 2x2 (RPG Maker), 4x4 (the sixteen) or 12x4 (47 tiles), as columns x rows",
                 block.cells));
    std::ranges::stable_sort(fits, std::greater(), [](const auto& each) { return each.second.explained; });
    constexpr int mostMisfits = 3;
    LayoutGuess guess{.isClear =
                          fits.size() == 1 || (fits[0].second.misfits <= mostMisfits &&
                                               fits[0].second.explained > fits[1].second.explained + 0.1)};
    std::ranges::transform(fits, std::back_inserter(guess.layouts),
                           [](const auto& each) { return each.first; });
    return guess;
}

Status setWallsFromBlock(Skin& skin, const SpriteBlock& block, WallLayout layout, const Place& place) {
    if (factsOf(layout).shape != block.cells)
        return fail(Code::BadPick, place,
                    i18n("the block for Walls has {} cells, but the layout {} has {}", block.cells,
                         idOf(layout), factsOf(layout).shape));
    WallArt art = wallArtOf(withCellsOf(block, skin.tileSize), layout);
    if (std::ranges::any_of(art.walls, isInvisible))
        return fail(Code::EmptyPick, place,
                    i18n("the block for Walls has an empty cell where the layout {} has a wall",
                         quoted(nameOf(layout))));
    const Figure top = completeWallArt(art);
    skin.indices[Slot::Wall].reset();
    skin.indices[Slot::WallTop].reset();
    skin.trim = {};
    for (const WallMask mask : allWallMasks)
        skin.assign(wallSlot(mask), art.walls[mask.bits]);
    if (!isInvisible(top.image))
        skin.assign(Slot::WallTop, top.image);
    skin.wallTopOffset = top.offset;
    return {};
}

} // namespace skn
