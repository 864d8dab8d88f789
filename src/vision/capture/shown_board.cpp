#include "vision/capture/shown_board.hpp"

#include "render/cell_rules.hpp"
#include "vision/expectations.hpp"

#include <numeric>

namespace skn::vision {
namespace {

bool isMadeOfBlocks(const Pyramid& picture, QRect area, int side) {
    for (int y = 0; y < area.height(); ++y)
        for (int left = area.left(); left <= area.right(); left += side) {
            const QRgb colour = picture.pixel(left, area.top() + y - y % side);
            for (int x = left; x < left + side; ++x)
                if (picture.pixel(x, area.top() + y) != colour)
                    return false;
        }
    return true;
}

int wholeEnlargement(const Pyramid& picture, const BoardGrid& grid, const Board& board) {
    const QSize cell = grid.cell.toSize();
    if (grid.cell != QSizeF(cell))
        return 1;
    const QRect area(grid.origin.toPoint(),
                     QSize(cell.width() * board.width(), cell.height() * board.height()));
    const int common = std::gcd(cell.width(), cell.height());
    for (auto factor = static_cast<int>(std::min(cell.width(), cell.height()) / smallestCell); factor > 1;
         --factor)
        if (common % factor == 0 && isMadeOfBlocks(picture, area, factor))
            return factor;
    return 1;
}

double noiseOf(const CellPictures& cells, const Board& board) {
    std::vector<double> differences;
    for (const CellPair& pair : spreadOver(Expectations(board).alike, 23))
        differences.push_back(differenceOf(cells.at(pair.one), cells.at(pair.other)));
    std::ranges::sort(differences);
    // Plain floor survives JPEG unchanged, so it takes well over half of the pairs to call a picture exact.
    return differences.empty() ? 0 : differences[differences.size() * 2 / 3];
}

} // namespace

std::vector<Cell> ShownBoard::cellsOf(Slot slot) const {
    std::vector<Cell> found;
    for (int y = 0; y < board.height(); ++y)
        for (int x = 0; x < board.width(); ++x)
            if (topSlotAt(board, {x, y}, {}) == slot)
                found.push_back({x, y});
    return found;
}

ShownBoard shownBoard(const Pyramid& picture, const BoardGrid& grid, const Board& board) {
    const int factor = wholeEnlargement(picture, grid, board);
    const CellPictures cells{picture, grid, grid.cell.toSize() / factor, factor};
    return {board, cells, noiseOf(cells, board)};
}

} // namespace skn::vision
