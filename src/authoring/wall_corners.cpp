#include "authoring/wall_corners.hpp"

#include "io/images.hpp"
#include "skin/checks/measures.hpp"
#include "skin/pixels.hpp"

#include <algorithm>

namespace skn {
namespace {

constexpr int allNeighbours = 0xF;

constexpr int bitOf(Side side) {
    return 1 << static_cast<int>(side);
}

int depthOfEdge(const SixteenWalls& walls, Side side) {
    const QSize size = walls.front().size();
    const Axis axis = isSideways(side) ? Axis::Across : Axis::Down;
    // Only the middle of the side is free of inner corners.
    const QSize part = (size / 6).expandedTo({1, 1});
    const QRect middle = isSideways(side)
                             ? QRect(0, (size.height() - part.height()) / 2, size.width(), part.height())
                             : QRect((size.width() - part.width()) / 2, 0, part.width(), size.height());
    const QImage open = walls[allNeighbours].copy(middle);
    const QImage closed = walls[allNeighbours ^ bitOf(side)].copy(middle);
    const int length = lengthAlong(open, axis);
    std::vector<double> gaps;
    for (int depth = 0; depth < length; ++depth) {
        const int line = side == Side::Up || side == Side::Left ? depth : length - 1 - depth;
        gaps.push_back(lineGap(open, line, closed, line, axis));
    }
    // Two tiles also differ by their texture, as they do on the far side.
    const int far = length - std::max(1, length / 4);
    const double texture = *std::max_element(gaps.begin() + far, gaps.end());
    int depth = far;
    while (depth > 0 && gaps[depth - 1] <= 1.5 * texture + 3)
        --depth;
    // An edge that is lost in the texture still needs its corners.
    return depth > 0 || texture == 0 ? depth : length / 4;
}

struct Corner {
    Side sideways;
    Side upright;

    QRect areaIn(QSize size, QMargins edges) const {
        const int width = sideways == Side::Left ? edges.left() : edges.right();
        const int height = upright == Side::Up ? edges.top() : edges.bottom();
        return {sideways == Side::Left ? 0 : size.width() - width,
                upright == Side::Up ? 0 : size.height() - height, width, height};
    }
};

constexpr std::array<Corner, 4> wallCorners{
    {{Side::Left, Side::Up}, {Side::Right, Side::Up}, {Side::Left, Side::Down}, {Side::Right, Side::Down}}};

void mitre(QImage& wall, Corner corner, const SixteenWalls& walls, QMargins edges) {
    const QRect area = corner.areaIn(wall.size(), edges);
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const int across = corner.sideways == Side::Left ? x : area.right() - x;
            const int down = corner.upright == Side::Up ? y : area.bottom() - y;
            const bool liesFlat = (2 * down + 1) * area.width() >= (2 * across + 1) * area.height();
            const Side edge = liesFlat ? corner.upright : corner.sideways;
            mutableRow(wall, y)[x] = constRow(walls[allNeighbours ^ bitOf(edge)], y)[x];
        }
    }
}

/// Of the sides at which the walls meet, how unlike they are.
double gapOfJoins(const QImage& crossing, const SixteenWalls& walls) {
    return joinGap(walls[0xA], crossing, Axis::Across) + joinGap(crossing, walls[0xA], Axis::Across) +
           joinGap(walls[0x5], crossing, Axis::Down) + joinGap(crossing, walls[0x5], Axis::Down);
}

} // namespace

QMargins edgesOf(const SixteenWalls& walls) {
    const auto pairOf = [&](Side first, int length) {
        const std::pair depths(depthOfEdge(walls, first), depthOfEdge(walls, opposite(first)));
        const int sum = depths.first + depths.second;
        // Some of the wall's own surface must be left between them.
        return sum < length
                   ? depths
                   : std::pair(depths.first * (length - 1) / sum, depths.second * (length - 1) / sum);
    };
    const auto [left, right] = pairOf(Side::Left, walls.front().width());
    const auto [top, bottom] = pairOf(Side::Up, walls.front().height());
    return {left, top, right, bottom};
}

bool hasInnerCorners(const SixteenWalls& walls, QMargins edges) {
    const QImage& crossing = walls[allNeighbours];
    QImage mitred = crossing;
    for (const Corner corner : wallCorners)
        mitre(mitred, corner, walls, edges);
    // A crossing carries on the edges of the walls that meet in it.
    return 2 * gapOfJoins(crossing, walls) <
           gapOfJoins(mitred, walls) + gapOfJoins(withoutInnerCorners(crossing, edges), walls);
}

void addInnerCorners(SixteenWalls& walls, QMargins edges) {
    const SixteenWalls plain = walls;
    for (const WallMask mask : allWallMasks)
        for (const Corner corner : wallCorners)
            if (mask.joins(corner.sideways) && mask.joins(corner.upright))
                mitre(walls[mask.bits], corner, plain, edges);
}

QImage withoutInnerCorners(const QImage& crossing, QMargins edges) {
    const int width = crossing.width();
    const int surface = width - edges.left() - edges.right();
    QImage solid = crossing;
    for (const Corner corner : wallCorners) {
        const QRect area = corner.areaIn(solid.size(), edges);
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x) {
                // Half a tile away, most patterns repeat.
                const int from = (x + width / 2) % width - edges.left();
                mutableRow(solid, y)[x] =
                    constRow(crossing, y)[edges.left() + (from % surface + surface) % surface];
            }
        }
    }
    return solid;
}

Figure coverOfPit(const QImage& solid, QMargins edges) {
    const QSize size = solid.size();
    const QRect pit(size.width() - edges.right(), size.height() - edges.bottom(),
                    edges.left() + edges.right(), edges.top() + edges.bottom());
    const QPoint offset(std::clamp(size.width() / 2, edges.left(), pit.left()),
                        std::clamp(size.height() / 2, edges.top(), pit.top()));
    QImage cover = blankImage(size);
    paste(cover, pit.topLeft() - offset, sheetOf(std::array{solid, solid, solid, solid}, 2), pit);
    return {cover, offset};
}

} // namespace skn
