#include "vision/locating.hpp"

#include "io/translation.hpp"
#include "vision/alignment.hpp"
#include "vision/contradictions.hpp"
#include "vision/grids.hpp"
#include "vision/looks.hpp"

namespace skn::vision {
namespace {

Failure notShown(const Place& place, const QString& why) {
    return fail(Code::LevelNotShown, place, i18n("the picture does not show this level: {}", why));
}

/// The place on the lattice where the cells that should be alike are most so, and the others least.
std::optional<BoardGrid> bestPlaceOn(const Lattice& lattice, const Pyramid& picture,
                                     const Expectations& expected) {
    const Grid<CellLook> looks = looksOf(picture, lattice);
    const auto unlikeness = [&](const std::vector<CellPair>& pairs, Cell corner) {
        float sum = 0;
        for (const CellPair& pair : pairs) {
            const auto lookAt = [&](Cell cell) -> const CellLook& {
                return looks[{corner.x + cell.x, corner.y + cell.y}];
            };
            const float distance = lookAt(pair.one).distanceTo(lookAt(pair.other));
            sum += distance / (distance + 1.5F);
        }
        return sum / static_cast<float>(std::max<std::size_t>(pairs.size(), 1));
    };
    std::optional<BoardGrid> best;
    float toBeat = 0.05F;
    for (int y = 0; y + expected.board.height() <= looks.height(); ++y)
        for (int x = 0; x + expected.board.width() <= looks.width(); ++x)
            if (const float unlike = unlikeness(expected.unlike, {x, y}); unlike > toBeat)
                if (const float fit = unlike - unlikeness(expected.alike, {x, y}); fit > toBeat) {
                    toBeat = fit;
                    best = {lattice.grid.cornerOf({x, y}), lattice.grid.cell};
                }
    return best;
}

} // namespace

Result<BoardGrid> gridOfBoard(const Pyramid& picture, const Board& board, const Place& place,
                              const std::stop_token& stop) {
    const QSize cells(board.width(), board.height());
    const QSizeF largest(1.0 * picture.size().width() / cells.width(),
                         1.0 * picture.size().height() / cells.height());
    if (std::min(largest.width(), largest.height()) < smallestCell)
        return notShown(place, i18n("{} pixels are too few for its {} cells", picture.size(), cells));
    // A picture that is just the board needs no repeats to measure its cells by.
    if (const BoardGrid whole{{}, largest};
        largest == QSizeF(largest.toSize()) && contradictedCells(picture, whole, board).empty())
        return whole;
    const Expectations expected(board);
    std::optional<Cell> nearMiss;
    for (const LikelyLattice& likely : likelyLattices(picture, stop)) {
        const std::optional<BoardGrid> rough =
            stop.stop_requested() ? std::nullopt : bestPlaceOn(likely.lattice, picture, expected);
        if (!rough)
            continue;
        for (const BoardGrid& grid : {aligned(picture, expected, *rough), *rough}) {
            const std::vector<Cell> wrong = contradictedCells(picture, grid, board);
            if (wrong.empty())
                return grid;
            if (!nearMiss && wrong.size() <= 4 && expected.alike.size() >= 32)
                nearMiss = wrong.front();
        }
    }
    if (nearMiss)
        return notShown(place,
                        i18n("it differs in row {}, column {}; expected the level before its first move",
                             nearMiss->y + 1, nearMiss->x + 1));
    return notShown(place, i18n("no part of it has these {} cells; expected the whole level at its start, "
                                "neither turned nor mirrored",
                                cells));
}

} // namespace skn::vision
