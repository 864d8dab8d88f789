#include "vision/contradictions.hpp"

#include "io/translation.hpp"
#include "skin/basic_walls.hpp"
#include "skin/pixels.hpp"
#include "vision/cell_pictures.hpp"
#include "vision/expectations.hpp"

#include <algorithm>

namespace skn::vision {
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
std::vector<Cell> straysOf(const CellPictures& cells, const std::vector<Kind>& kinds, bool walls,
                           double clear) {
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
            if (differenceOf(cells.at(cell), kind.usual) >
                std::min(clear + 2, 14.0) + 0.25 * std::min(contrast, 60.0))
                strays.push_back(cell);
        }
    }
    // A pointer or a shadow may fall on some, and a background shows through walls. A small board has too few
    // cells to spare any: some patch of any picture would do.
    return strays.size() * (walls ? 2 : 6) + 8 > compared ? strays : std::vector<Cell>();
}

/// Whether a wall on that side of a floor cell, if there is one, differs from it along most of their border.
bool endsSharply(const CellPictures& cells, const Board& board, Cell floor, Side side, double clear) {
    const int way = side == Side::Right || side == Side::Down ? 1 : -1;
    const QPoint step = isSideways(side) ? QPoint(way, 0) : QPoint(0, way);
    if (!board.isWall({floor.x + step.x(), floor.y + step.y()}))
        return true;
    const QRect rim = edgeStrip(cells.size, side, 1);
    const QImage inside = cells.at(floor, rim);
    const QImage beyond = cells.at(floor, rim.translated(step));
    int differing = 0;
    for (int y = 0; y < rim.height(); ++y)
        for (int x = 0; x < rim.width(); ++x)
            differing += colourGap(inside.pixel(x, y), beyond.pixel(x, y)) > 2 * clear ? 1 : 0;
    return 4 * differing >= 3 * rim.width() * rim.height();
}

/// Whether the kind's cells share a pattern, and not only a colour.
bool repeatsAPattern(const CellPictures& cells, const Kind& kind) {
    const QImage plain = kind.usual.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const double pattern =
        differenceOf(kind.usual, plain.scaled(cells.size).convertToFormat(kind.usual.format()));
    return kind.cells.size() > 1 && std::ranges::all_of(kind.cells, [&](Cell cell) {
               return 4 * differenceOf(cells.at(cell), kind.usual) + 4 < pattern;
           });
}

/// A board with few cells to compare is matched by any three blots on a plain ground. So its cells must be
/// square, and its walls must repeat a pattern or else end sharply. Gives the cells that fail.
std::vector<Cell> unfoundedCells(const CellPictures& cells, const std::vector<Kind>& kinds,
                                 const Board& board, double clear) {
    constexpr std::size_t enoughFloor = 8;
    std::vector<Cell> floors;
    for (const Kind& kind : kinds)
        if (!kind.look.isWall())
            floors.insert(floors.end(), kind.cells.begin(), kind.cells.end());
    if (floors.size() >= enoughFloor)
        return {};
    if (std::abs(cells.grid.cell.width() / cells.grid.cell.height() - 1) > 0.05)
        return floors;
    const auto isPatterned = [&](const Kind& kind) {
        return kind.look.isWall() && repeatsAPattern(cells, kind);
    };
    if (std::ranges::count_if(kinds, isPatterned) > 1)
        return {};
    std::erase_if(floors, [&](Cell cell) {
        return std::ranges::all_of(allSides,
                                   [&](Side side) { return endsSharply(cells, board, cell, side, clear); });
    });
    return floors;
}

} // namespace

std::vector<Cell> contradictedCells(const Pyramid& picture, const BoardGrid& grid, const Board& board) {
    // Small images, in which noise and a fraction of a pixel count for little.
    const CellPictures cells{picture, grid, grid.cell.toSize().boundedTo({8, 8}),
                             std::clamp(qRound(grid.cell.width() / 8), 1, 6)};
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
            contradicted = straysOf(cells, kinds, walls, clear);
    return contradicted.empty() ? unfoundedCells(cells, kinds, board, clear) : contradicted;
}

} // namespace skn::vision
