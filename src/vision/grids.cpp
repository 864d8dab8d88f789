#include "vision/grids.hpp"

#include "sokoban/sketch.hpp"
#include "vision/busy_part.hpp"
#include "vision/cell_sizes.hpp"
#include "vision/kinds.hpp"

#include <QtMath>
#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

namespace skn::vision {
namespace {

constexpr int phases = 8;

/// How far each point differs from what the points a cell to its right and below let one expect. Long
/// straight edges and plain patterns cancel out, and corners and pieces stay.
Grid<float> surprisesOf(const Pyramid& picture, const Lattice& lattice) {
    const QSize count = (lattice.cells + QSize(2, 2)) * phases;
    Sampler sampler(picture, lattice.grid.cornerOf({-2, -2}), lattice.grid.cell / phases, count);
    Grid<float> surprises(count.width() - phases, count.height() - phases);
    std::array<std::vector<Colour>, phases> rows;
    for (int y = -phases; y < surprises.height(); ++y) {
        std::vector<Colour>& lower = rows[(y + phases) % phases];
        const std::vector<Colour> upper = std::exchange(lower, sampler.row(y + phases));
        for (int x = 0; x < surprises.width() && y >= 0; ++x)
            surprises[{x, y}] = (upper[x] - upper[x + phases] - lower[x] + lower[x + phases]).length();
    }
    return surprises;
}

/// From 0 to 1: how much the surprises of the cell at this corner are like a piece, with a clear middle and
/// the same on both sides.
float centredness(const Grid<float>& surprises, Cell corner) {
    const auto at = [&](int x, int y) {
        const float surprise = surprises[{corner.x + x, corner.y + y}];
        return surprise / (surprise + 12);
    };
    const float middle = (at(4, 4) + at(3, 3) + at(5, 3) + at(3, 5) + at(5, 5)) / 5 - 0.3F;
    if (middle <= 0)
        return 0;
    float sum = 0;
    for (int far = 1; far < phases; far += 2)
        for (int near = 1; near < phases / 2; ++near) {
            const std::array pairs{std::pair(at(near, far), at(phases - near, far)),
                                   std::pair(at(far, near), at(far, phases - near))};
            for (const auto& [one, other] : pairs)
                sum += (one + other) / 2 - 3 * std::abs(one - other);
        }
    return middle * std::max(0.0F, sum / 24);
}

/// Where between three values their parabola is lowest, from -0.5 to 0.5.
double lowestBetween(double before, double middle, double after) {
    const double bend = before - 2 * middle + after;
    return bend > 0 ? (before - after) / (2 * bend) : 0;
}

/// In cells.
QPointF cheapestShiftOf(const Grid<double>& costs) {
    const auto at = [&](int x, int y) { return costs[{(x + phases) % phases, (y + phases) % phases}]; };
    const Cell best = std::ranges::min(Area{{0, 0}, {phases - 1, phases - 1}}.cells(), {},
                                       [&](Cell cell) { return costs[cell]; });
    return QPointF(best.x + lowestBetween(at(best.x - 1, best.y), costs[best], at(best.x + 1, best.y)),
                   best.y + lowestBetween(at(best.x, best.y - 1), costs[best], at(best.x, best.y + 1))) /
           phases;
}

/// A corner disturbs one cell if it lies on the grid, and four if it does not. Thin walls leave that open, so
/// the pieces should also be centred. If the two tests disagree, both grids are given.
std::vector<BoardGrid> bestGridsOf(const Pyramid& picture, QRect area, QSizeF cell) {
    const QSize cells(qCeil(area.width() / cell.width()) + 1, qCeil(area.height() / cell.height()) + 1);
    const Grid<float> surprises = surprisesOf(picture, {{area.topLeft(), cell}, cells});
    Grid<double> disturbed(phases, phases);
    Grid<double> uncentred(phases, phases);
    std::vector<float> columns(surprises.width());
    for (int y = 0; y < cells.height() * phases; ++y) {
        // The samples on the lines themselves belong to no cell.
        std::ranges::fill(columns, 0);
        for (int row = y + 1; row < y + phases; ++row)
            for (int x = 0; x < surprises.width(); ++x)
                columns[x] += surprises[{x, row}] / ((phases - 1) * (phases - 1));
        for (int x = 0; x < cells.width() * phases; ++x) {
            const float mean = std::accumulate(&columns[x + 1], &columns[x + phases], 0.0F);
            disturbed[{x % phases, y % phases}] += mean / (mean + 4);
            uncentred[{x % phases, y % phases}] +=
                mean / (mean + 4) - (mean > 2 ? 4 * centredness(surprises, {x, y}) : 0);
        }
    }
    const auto shifted = [&](QPointF by) {
        return BoardGrid{area.topLeft() + QPointF(by.x() * cell.width(), by.y() * cell.height()), cell};
    };
    const QPointF first = cheapestShiftOf(uncentred);
    const QPointF second = cheapestShiftOf(disturbed);
    const double apart = std::max(std::abs(std::remainder(first.x() - second.x(), 1)),
                                  std::abs(std::remainder(first.y() - second.y(), 1)));
    return apart < 0.2 ? std::vector{shifted(first)} : std::vector{shifted(first), shifted(second)};
}

/// From 0 to 1: how little a kind's cells tell of their neighbours. A quarter of a box always has the next
/// quarter beside it.
float independenceOf(const Kinds& kinds, const Kinds::Kind& kind) {
    std::size_t mostAlike = 0;
    for (const Direction side : allDirections) {
        std::map<int, std::size_t> neighbours;
        for (const Cell cell : kind.cells)
            mostAlike = std::max(mostAlike, ++neighbours[kinds.map().valueAt(cell + side)]);
    }
    return static_cast<float>(kind.cells.size() - mostAlike) / static_cast<float>(kind.cells.size() - 1);
}

/// On the right grid there are few kinds of cell, few of them occur only once, and the others turn up
/// anywhere, as boxes do. The weights are fitted to screenshots in 27 skins.
float costOfKinds(const Pyramid& picture, const BoardGrid& grid, const BusyParts::Part& part) {
    const Grid<CellLook> looks = looksOf(picture, Lattice::over(part.area, grid));
    Kinds kinds(looks);
    kinds.joinWithin(1);
    float single = 1;
    float repeated = 0.3F;
    float pieces = 0.1F;
    float centred = 0.3F;
    for (const Kinds::Kind& kind : kinds.all()) {
        // A plain cell fits any grid.
        const float detail = kind.look.detail();
        (kind.cells.size() == 1 ? single : repeated) += detail;
        centred +=
            std::pow(kind.look.centredness(), 2.0F) * std::log2(1 + static_cast<float>(kind.cells.size()));
        if (kind.cells.size() > 1)
            pieces += detail * kind.look.roundness() * independenceOf(kinds, kind) *
                      std::log2(static_cast<float>(kind.cells.size()));
    }
    // A lattice of few cells has few kinds whatever it shows.
    const auto cells = static_cast<float>(looks.width() * looks.height());
    return 3 * std::max(0.0F, std::log2(100 / cells)) + 4.2F * std::log2(single / part.share) +
           1.5F * std::log2(repeated) - 2.2F * std::log2(pieces) - 2 * std::log2(centred);
}

/// Few boards are larger.
BusyParts::Part partFor(QSizeF cell, const BusyParts& parts) {
    return parts.busiestOfSize(QSizeF(56 * cell.width(), 44 * cell.height()).toSize());
}

/// Shadows and thin walls can draw a grid aside.
std::optional<LikelyLattice> nudged(const Pyramid& picture, const LikelyLattice& start,
                                    const BusyParts::Part& part) {
    BoardGrid best = start.lattice.grid;
    const float own = costOfKinds(picture, best, part);
    float toBeat = own;
    for (const QPointF way : {QPointF(best.cell.width(), 0), QPointF(0, best.cell.height())})
        for (const BoardGrid before = best; const double share : {-0.18, 0.18, -0.36, 0.36}) {
            const BoardGrid grid{before.origin + way * share, before.cell};
            if (const float cost = costOfKinds(picture, grid, part) + 1; cost < toBeat) {
                toBeat = cost;
                best = grid;
            }
        }
    if (toBeat == own)
        return std::nullopt;
    return LikelyLattice{Lattice::over({{}, picture.size()}, best), start.cost + (toBeat - own) / 2};
}

} // namespace

std::vector<LikelyLattice> likelyLattices(const Pyramid& picture, const std::stop_token& stop) {
    const BusyParts parts(picture);
    std::vector<LikelyLattice> likely;
    for (float rank = 1; const QSizeF cell : repeatingCellSizes(picture)) {
        if (stop.stop_requested())
            return {};
        const BusyParts::Part part = partFor(cell, parts);
        for (const BoardGrid& grid : bestGridsOf(picture, part.area, cell))
            likely.push_back({Lattice::over({{}, picture.size()}, grid),
                              costOfKinds(picture, grid, part) + 2.4F * std::log2(rank)});
        ++rank;
    }
    std::ranges::sort(likely, {}, &LikelyLattice::cost);
    for (std::size_t at = 0, best = std::min<std::size_t>(likely.size(), 3);
         at < best && likely[at].cost < likely[0].cost + 10; ++at)
        if (const std::optional<LikelyLattice> better =
                nudged(picture, likely[at], partFor(likely[at].lattice.grid.cell, parts)))
            likely.push_back(*better);
    std::ranges::sort(likely, {}, &LikelyLattice::cost);
    for (std::size_t at = likely.size(); at-- > 0;)
        likely[at].cost -= likely.front().cost;
    return likely;
}

} // namespace skn::vision
