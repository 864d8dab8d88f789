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

/// The cells that are far from the rest of their kind, measured by how far that is from the next kind.
std::vector<Cell> straysOf(const CellPictures& cells, const std::vector<Kind>& kinds, bool walls) {
    constexpr double faint = 4;
    std::vector<Cell> strays;
    std::size_t compared = 0;
    for (const Kind& kind : kinds) {
        if (kind.look.isWall() != walls || kind.cells.size() < 2)
            continue;
        double contrast = 255;
        for (const Kind& other : kinds)
            if (&other != &kind && !mayLookAlike(kind.look, other.look))
                contrast = std::min(contrast, differenceOf(kind.usual, other.usual));
        for (const Cell cell : spreadOver(kind.cells, 64)) {
            ++compared;
            if (differenceOf(cells.at(cell), kind.usual) > faint + 0.25 * std::min(contrast, 60.0))
                strays.push_back(cell);
        }
    }
    // A pointer or a shadow may fall on some, and a background shows through walls. A small board has too few
    // cells to spare any: some patch of any picture would do.
    return strays.size() * (walls ? 2 : 6) + 8 > compared ? strays : std::vector<Cell>();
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
        // The median of several cells has less noise, so a faint goal is still told from the floor.
        const bool isMissing = std::ranges::any_of(kinds, [&](const Kind& other) {
            return &other != &kind && other.cells.size() >= kind.cells.size() &&
                   !mayLookAlike(kind.look, other.look) &&
                   differenceOf(kind.usual, other.usual) < (kind.cells.size() < 3 ? clear : clear / 2);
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
    for (const bool walls : {false, true})
        if (contradicted.empty())
            contradicted = straysOf(cells, kinds, walls);
    return contradicted;
}

} // namespace skn::capture
