#include "formats/common/sheet_layout.hpp"

#include <QStringList>

#include <algorithm>

namespace skn::sheet {
namespace {

bool divides(QSize grid, QSize size) {
    return size.width() % grid.width() == 0 && size.height() % grid.height() == 0;
}

std::optional<QSize> squareGrid(QSize size) {
    constexpr int largestTile = 256;
    constexpr int implausible = 12;
    for (int side = std::min(largestTile, size.height() / 4); side > 0; --side) {
        const QSize grid(size.width() / side, size.height() / side);
        if (size.height() % side == 0 && size.width() % side == 0 && grid.width() >= 4)
            return grid.width() >= implausible && grid.height() >= implausible ? std::nullopt
                                                                               : std::optional(grid);
    }
    return std::nullopt;
}

} // namespace

Result<QSize> guessGrid(QSize size, const Place& place) {
    if (const std::optional<QSize> grid = squareGrid(size))
        return *grid;
    for (const QSize grid : {QSize(4, 4), QSize(4, 6)})
        if (divides(grid, size))
            return grid;
    return fail(Code::NoGrid, place,
                i18n("the sheet is {} pixels, which fits no grid; tried square tiles in 4 or more columns "
                     "and rows, then 4x4 and 4x6",
                     size));
}

std::vector<QSize> possibleGrids(QSize size) {
    constexpr int mostOblong = 3;
    // Smaller tiles have too few pixels to show that an unusual grid is right.
    constexpr qint64 fewestPixels = 128;
    std::vector<QSize> grids;
    if (const Result<QSize> usual = guessGrid(size, {}))
        grids.push_back(*usual);
    for (const int rows : {4, 6, 7, 8, 10}) {
        const int height = size.height() / rows;
        for (const int columns : {4, size.width() / std::max(height, 1)}) {
            const QSize grid(columns, rows);
            if (columns < 4 || !divides(grid, size) || std::ranges::count(grids, grid) > 0)
                continue;
            if (const int width = size.width() / columns;
                std::max(width, height) <= mostOblong * std::min(width, height) &&
                qint64{width} * height >= fewestPixels)
                grids.push_back(grid);
        }
    }
    return grids;
}

std::optional<QSize> parseGrid(const QString& text) {
    const QStringList parts = text.toLower().split('x');
    const QSize grid(parts.value(0).toInt(), parts.value(1).toInt());
    return parts.size() == 2 && !grid.isEmpty() ? std::optional(grid) : std::nullopt;
}

Status checkGrid(QSize size, QSize grid, const Place& place) {
    if (grid.width() < 4 || grid.height() < 4 || !divides(grid, size))
        return fail(
            Code::NoGrid, place,
            i18n("the sheet is {} pixels, which does not fit the grid {}; expected at least 4x4 whole tiles",
                 size, grid));
    return {};
}

} // namespace skn::sheet
