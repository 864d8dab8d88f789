#include "vision/expectations.hpp"

#include "render/cell_rules.hpp"

#include <algorithm>
#include <random>

namespace skn::vision {
namespace {

constexpr std::size_t mostPairs = 64;

using PairsByKind = std::map<int, std::vector<CellPair>>;

/// Takes from each kind in turn, so that the few boxes count as much as the many walls.
std::vector<CellPair> dealt(PairsByKind&& kinds) {
    std::minstd_rand order; // NOLINT(cert-msc32-c,cert-msc51-cpp): a picture must always give the same skin
    std::vector<CellPair> pairs;
    for (std::size_t round = 0; round < mostPairs; ++round)
        for (auto& [kind, left] : kinds)
            if (!left.empty() && pairs.size() < mostPairs) {
                std::swap(left[order() % left.size()], left.back());
                pairs.push_back(left.back());
                left.pop_back();
            }
    return pairs;
}

Slot kindAt(const Board& board, Cell cell) {
    return board.isWall(cell) ? Slot::Wall : topSlotAt(board, cell, {});
}

std::vector<CellPair> unlikeNeighbours(const Board& board) {
    PairsByKind kinds;
    for (int y = 0; y < board.height(); ++y)
        for (int x = 0; x < board.width(); ++x)
            for (const Cell next : {Cell{x + 1, y}, Cell{x, y + 1}}) {
                const Slot here = kindAt(board, {x, y});
                const Slot there = kindAt(board, next);
                // Walls have a turn for each side, because they give the level its shape.
                const Slot later = std::max(here, there);
                const int side = later == Slot::Wall ? (next.x - x) * 2 + (here == Slot::Wall ? 1 : 0) : 0;
                if (here != there && here != Slot::Outside && there != Slot::Outside)
                    kinds[static_cast<int>(later) + side].push_back({{x, y}, next});
            }
    return dealt(std::move(kinds));
}

} // namespace

std::array<Corner, 4> cornersOf(const Board& board, Cell wall) {
    const std::array<bool, 4> hasFloor = floorUnderWall(board, wall);
    std::array<Corner, 4> corners{};
    for (int quarter = 0; quarter < 4; ++quarter)
        if (startsWallBlock(board, {wall.x - 1 + quarter % 2, wall.y - 1 + quarter / 2}))
            corners[quarter] = Corner::WallTop;
        else if (hasFloor[quarter])
            corners[quarter] = Corner::Floor;
    return corners;
}

std::map<Look, std::vector<Cell>> cellsByLook(const Board& board) {
    std::map<Look, std::vector<Cell>> cells;
    for (int y = 0; y < board.height(); ++y)
        for (int x = 0; x < board.width(); ++x)
            if (const Cell cell{x, y}; board.isWall(cell))
                cells[{topSlotAt(board, cell, {}), cornersOf(board, cell)}].push_back(cell);
            else if (board.isFloor(cell))
                cells[{topSlotAt(board, cell, {})}].push_back(cell);
    return cells;
}

Expectations::Expectations(const Board& level) : board(level), unlike(unlikeNeighbours(level)) {
    PairsByKind kinds;
    for (const auto& [look, cells] : cellsByLook(board)) {
        std::vector<CellPair>& pairs = kinds[static_cast<int>(kindAt(board, cells.front()))];
        // Near pairs tell a board from a photograph, and far ones pin down the size of a cell.
        for (std::size_t index = 1; index < cells.size(); ++index) {
            pairs.push_back({cells[index - 1], cells[index]});
            if (const std::size_t half = (cells.size() + 1) / 2; half > 1 && index >= half)
                pairs.push_back({cells[index - half], cells[index]});
        }
        if (!look.isWall() && !board.hasMan(cells.front()))
            centred.push_back(cells[cells.size() / 2]);
    }
    alike = dealt(std::move(kinds));
}

} // namespace skn::vision
