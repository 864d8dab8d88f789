#include "vision/scanning.hpp"

#include "io/translation.hpp"
#include "sokoban/deadlocks.hpp"
#include "solver/counted_search.hpp"
#include "vision/alignment.hpp"
#include "vision/chequers.hpp"
#include "vision/cut_off.hpp"
#include "vision/grids.hpp"
#include "vision/known_skins.hpp"
#include "vision/readings.hpp"

#include <algorithm>

namespace skn {
namespace vision {
namespace {

/// A reading that costs less than this more than the best one is a doubt.
constexpr float clearLead = 4;
constexpr float costOfNoSolution = 6;
/// Nearly all true readings cost less than the first of these, and nearly all chance ones more than the
/// second.
constexpr float mostSureCost = -7;
constexpr float mostCost = -2.5F;

/// Noise, shade and faint goals call for different tolerances, so each of several is tried.
template <class Visit>
void forEachSorting(const Pyramid& picture, const Lattice& lattice, Visit visit) {
    const auto sort = [](const Grid<CellLook>& looks, auto visitEach) {
        Kinds kinds(looks);
        for (const float tolerance : {0.35F, 0.5F, 0.7F, 1.0F, 1.4F, 2.0F, 2.8F})
            if (kinds.joinWithin(tolerance))
                visitEach(kinds);
    };
    std::optional<Grid<CellLook>> plain;
    sort(looksOf(picture, lattice), [&](const Kinds& kinds) {
        visit(kinds);
        if (!plain && kinds.tolerance() > 0.6F)
            plain = withoutChequers(kinds);
    });
    if (plain)
        sort(*plain, visit);
}

QPointF centreOf(const Reading& reading, Cell cell) {
    const BoardGrid& grid = reading.lattice.grid;
    return grid.cornerOf(cell) + QPointF(grid.cell.width(), grid.cell.height()) / 2;
}

/// Walls and the outside are one here, since only the room makes the level.
char squareInRoom(const Sketch& sketch, Cell cell) {
    return sketch.board().isFloor(sketch.toBoard(cell)) ? sketch.at(cell) : '#';
}

/// The cells of one reading for which another has something else at their place in the picture.
std::vector<PlacedSquare> differencesOf(const Reading& one, const Reading& other) {
    const BoardGrid& grid = other.lattice.grid;
    std::vector<PlacedSquare> differences;
    for (const Cell cell : one.sketch.bounds().cells()) {
        const QPointF place = centreOf(one, cell) - grid.origin;
        const char square =
            squareInRoom(other.sketch, {static_cast<int>(std::floor(place.x() / grid.cell.width())),
                                        static_cast<int>(std::floor(place.y() / grid.cell.height()))});
        if (square != squareInRoom(one.sketch, cell))
            differences.push_back({cell, square});
    }
    return differences;
}

/// The cheapest first, and each level once.
void keepDistinct(std::vector<Reading>& readings) {
    constexpr std::size_t mostKept = 12;
    std::ranges::stable_sort(readings, {}, &Reading::cost);
    std::vector<Reading> kept;
    for (Reading& reading : readings)
        if (kept.size() < mostKept && std::ranges::none_of(kept, [&](const Reading& each) {
                return differencesOf(each, reading).empty();
            }))
            kept.push_back(std::move(reading));
    readings = std::move(kept);
}

/// Nearly every level that people show can be solved, though a game under way may be lost.
void consultSolver(std::vector<Reading>& readings, const std::stop_token& stop) {
    float best = std::numeric_limits<float>::max();
    int slicesLeft = 250;
    for (Reading& reading : readings) {
        if (reading.cost > best + clearLead)
            continue;
        const Board& board = reading.sketch.board();
        solver::Work work = 0;
        const std::unique_ptr<Search> search = Search::solving(board, {.memoryBytes = 16 << 20});
        const Verdict verdict = solver::verdictAfter(std::clamp(slicesLeft, 5, 50), *search, work, stop);
        const Verdict::Result result = verdict.result;
        slicesLeft -= static_cast<int>(work / solver::millisecond);
        const std::size_t stuck = StuckBoxFinder(board).stuckBoxes(board).size();
        const bool isLost = result == Verdict::Result::Unsolvable || stuck > 0;
        // A player loses a box or two, and not most of them.
        reading.cost += 2 * std::log2(static_cast<float>(std::max<std::size_t>(stuck, 1)));
        reading.cost += isLost ? costOfNoSolution
                        : result == Verdict::Result::Solved
                            ? std::max(0.0F, 6 - std::log2(1 + static_cast<float>(verdict.moves.size())))
                            : 0.3F;
        if (isLost)
            for (const Cell box : board.boxes())
                reading.doubts.push_back({reading.sketch.fromBoard(box), board.isGoal(box) ? '$' : '*'});
        best = std::min(best, reading.cost);
    }
    std::ranges::stable_sort(readings, {}, &Reading::cost);
}

std::vector<Reading> readingsOf(const Pyramid& picture, std::span<const LikelyLattice> lattices,
                                const std::stop_token& stop) {
    std::vector<Reading> readings;
    for (const LikelyLattice& likely : lattices) {
        // A reading seldom costs less than -20 by itself.
        const float toBeat =
            readings.empty() ? mostCost : std::min(readings.front().cost + clearLead, mostCost);
        if (stop.stop_requested() || likely.cost - 18 > toBeat)
            break;
        // Quarters of the cells of a good reading would take four times as long.
        if (toBeat < -8 && likely.lattice.cells.width() > 1.5 * readings.front().lattice.cells.width())
            continue;
        const std::size_t before = readings.size();
        forEachSorting(picture, likely.lattice, [&](const Kinds& kinds) {
            std::ranges::move(readingsOf(kinds, likely.lattice), std::back_inserter(readings));
        });
        for (Reading& reading : std::span(readings).subspan(before))
            reading.cost += 0.8F * likely.cost;
        keepDistinct(readings);
    }
    return readings;
}

QString cutOffText(Direction side) {
    constexpr std::array texts{
        QT_TR_NOOP("the board is cut off at the top; expected all of its outer walls"),
        QT_TR_NOOP("the board is cut off on the right; expected all of its outer walls"),
        QT_TR_NOOP("the board is cut off at the bottom; expected all of its outer walls"),
        QT_TR_NOOP("the board is cut off on the left; expected all of its outer walls")};
    return translated(texts.at(static_cast<std::size_t>(side)));
}

std::optional<CutOff> cutOffOf(const Pyramid& picture, std::span<const LikelyLattice> lattices) {
    std::optional<CutOff> best;
    for (const LikelyLattice& likely : lattices.first(std::min<std::size_t>(lattices.size(), 2)))
        forEachSorting(picture, likely.lattice, [&](const Kinds& kinds) {
            if (const std::optional<CutOff> cut = likeliestCutOff(kinds);
                cut && (!best || cut->cost + likely.cost < best->cost))
                best = {cut->side, cut->cost + likely.cost};
        });
    return best;
}

Scan scanOf(std::span<const Reading> readings) {
    const Reading& best = readings.front();
    std::vector<PlacedSquare> doubts = best.doubts;
    for (const Reading& rival : readings.subspan(1))
        if (rival.cost < best.cost + clearLead)
            std::ranges::copy(differencesOf(best, rival), std::back_inserter(doubts));
    Scan scan{best.sketch.board(),
              {best.lattice.grid.cornerOf(best.sketch.bounds().first), best.lattice.grid.cell},
              best.kinds};
    // If the whole is barely a board, the one thing that no rule has confirmed is which piece is the man.
    if (best.cost > mostSureCost)
        doubts.push_back({best.sketch.fromBoard(*scan.board.man()), ' '});
    for (const Cell cell : best.sketch.bounds().cells()) {
        std::string couldBe(1, best.sketch.at(cell));
        for (const PlacedSquare& doubt : doubts)
            if (doubt.cell == cell && couldBe.find(doubt.square) == std::string::npos)
                couldBe += doubt.square;
        if (couldBe.size() > 1)
            scan.doubts.push_back({best.sketch.toBoard(cell), couldBe});
    }
    return scan;
}

} // namespace
} // namespace vision

Result<Scan> scanPicture(const QImage& image, const Place& place, const KnownSkins& knownSkins,
                         const std::stop_token& stop) {
    using namespace vision;
    const Pyramid picture(image);
    std::vector<LikelyLattice> lattices = likelyLattices(picture, stop);
    lattices.resize(std::min<std::size_t>(lattices.size(), 7));
    std::vector<Reading> readings = readingsOf(picture, lattices, stop);
    consultSolver(readings, stop);
    if (stop.stop_requested())
        return fail(Code::Cancelled, place, i18n("the picture was not read"));
    std::optional<Scan> scan;
    if (!readings.empty() && readings.front().cost < mostCost)
        scan = scanOf(readings);
    if (!scan || !scan->isSure()) {
        const float toBeat =
            scan ? std::min(readings.front().cost + (readings.front().hasStrangeWalls ? 12 : 0), mostCost)
                 : 1.5F;
        if (const std::optional<CutOff> cut = cutOffOf(picture, lattices); cut && cut->cost < toBeat)
            return fail(Code::BoardCutOff, place, cutOffText(cut->side));
    }
    if (!scan)
        return fail(Code::NoBoard, place, i18n("no Sokoban board was found in this picture"));
    scan->grid = aligned(picture, Expectations(scan->board), scan->grid);
    if (!scan->isSure() && knownSkins)
        settleByKnownSkins(picture, knownSkins(), *scan);
    return *scan;
}

} // namespace skn
