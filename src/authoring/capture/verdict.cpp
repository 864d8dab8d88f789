#include "authoring/capture/verdict.hpp"

#include "authoring/capture/cell_pictures.hpp"
#include "authoring/capture/expectations.hpp"

#include <algorithm>

namespace skn::capture {
namespace {

struct Kind {
    Look look;
    std::vector<Cell> cells;
    QImage usual;
};

/// How far a typical cell is from the others of its kind.
double typicalSpread(const CellPictures& cells, const std::vector<Kind>& kinds) {
    std::vector<double> spreads;
    for (const Kind& kind : kinds)
        if (kind.cells.size() > 1)
            for (const Cell cell : spreadOver(kind.cells, kind.look.isWall() ? 4 : 32))
                spreads.push_back(differenceOf(cells.at(cell), kind.usual));
    std::ranges::sort(spreads);
    return spreads.empty() ? 0 : spreads[spreads.size() / 2];
}

/// Skins differ in whether a box shows that it is on a goal, and may leave the inside of a wall block empty.
bool mayLookAlike(Look one, Look other) {
    const auto isBox = [](Look look) { return look.slot == Slot::Pack || look.slot == Slot::PackGoal; };
    const auto isBuried = [](Look look) {
        return look.isWall() && std::ranges::count(look.corners, Corner::Floor) == 0;
    };
    return (one.isWall() && other.isWall()) || (isBox(one) && isBox(other)) || isBuried(one) ||
           isBuried(other);
}

} // namespace

std::vector<Cell> contradictedCells(const Pyramid& picture, const BoardGrid& grid, const Board& board) {
    // Small images, in which noise and a fraction of a pixel count for little.
    const CellPictures cells{picture, grid, grid.cell.toSize().boundedTo({8, 8})};
    std::vector<Kind> kinds;
    for (const auto& [look, list] : cellsByLook(board))
        kinds.push_back({look, list, cells.medianOf(list)});
    const double clear = 2 + 2 * typicalSpread(cells, kinds);

    std::vector<Cell> contradicted;
    for (const Kind& kind : kinds) {
        // Of two kinds that look the same, the rarer is taken to be the one that is not there.
        const bool isMissing = std::ranges::any_of(kinds, [&](const Kind& other) {
            return &other != &kind && other.cells.size() >= kind.cells.size() &&
                   !mayLookAlike(kind.look, other.look) && differenceOf(kind.usual, other.usual) < clear;
        });
        for (const Cell cell : kind.cells) {
            const QImage shown = cells.at(cell);
            const double own = differenceOf(shown, kind.usual);
            const auto isNearer = [&](const Kind& other) {
                return !(kind.look.isWall() && other.look.isWall()) &&
                       2 * differenceOf(shown, other.usual) < own;
            };
            if (isMissing || (own > clear && std::ranges::any_of(kinds, isNearer)))
                contradicted.push_back(cell);
        }
    }
    return contradicted;
}

} // namespace skn::capture
