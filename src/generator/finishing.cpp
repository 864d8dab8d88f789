#include "generator/finishing.hpp"

#include "sokoban/floor_use.hpp"
#include "sokoban/same_level.hpp"
#include "sokoban/sketch_edits.hpp"
#include "sokoban/walks.hpp"
#include "solver/counted_search.hpp"

#include <algorithm>

namespace skn::generator {
namespace {

/// With the man behind the first box. The frame's first square is at 0, 0.
Sketch sketchOf(const Design& design, const Frame<Squares>& frame) {
    const Cell man = design.start.pushes.front().box - design.start.pushes.front().direction;
    std::vector<std::string> rows(frame.height() + 2, std::string(frame.width() + 2, '#'));
    for (const Cell cell : Area{{0, 0}, {frame.width() - 1, frame.height() - 1}}.cells()) {
        const auto has = [&](Squares squares) { return (squares & frame.squareAt(cell)) != 0; };
        if (has(design.room.floor))
            rows[cell.y + 1][cell.x + 1] =
                floorSymbol(has(design.room.goals), has(design.start.boxes), cell == man);
    }
    return Sketch(rows, {-1, -1});
}

Moves spelledOut(const Sketch& sketch, std::span<const Start::Push> pushes) {
    Board board = sketch.board();
    Moves moves;
    for (const Start::Push push : pushes) {
        Route route = *walkTo(board, sketch.toBoard(push.box - push.direction));
        route.push_back(push.direction);
        for (const Direction direction : route)
            moves.push_back(*board.step(direction));
    }
    return moves;
}

void shorten(MadeLevel& level, Commission& commission) {
    const Board& board = level.sketch.board();
    const Search::Room room{.memoryBytes = std::size_t{128} << 20};
    // Saving moves needs little of the work, and saving pushes or proving them more.
    const solver::Work share = commission.mostWork / (level.isShortest ? 100 : 8);
    const auto slices = static_cast<int>(std::min<solver::Work>(share / solver::millisecond, 10'000));
    const auto improve = [&](Search& search) {
        Verdict verdict = solver::verdictAfter(slices, search, commission.work, commission.stop);
        if (verdict.result == Verdict::Result::Solved)
            level.solution = std::move(verdict.moves);
        level.isShortest = level.isShortest || verdict.optimal;
    };
    if (!level.isShortest)
        improve(*Search::solving(board, room, Metric::Pushes));
    if (slices > 0)
        improve(*Search::shortening(board, level.solution, Metric::Pushes, room));
}

/// A man who starts behind the right box gives the first push away.
void moveManAside(MadeLevel& level, Random& random) {
    constexpr std::size_t longestFirstWalk = 5;
    const Board board = level.sketch.board();
    std::vector<Cell> places = walkableCells(board).cellsWhere(std::identity());
    std::erase_if(places, [&](Cell cell) {
        return board.hasMan(cell) || board.isGoal(cell) || walkTo(board, cell)->size() > longestFirstWalk;
    });
    if (places.empty())
        return;
    const Cell place = level.sketch.fromBoard(places[random.below(std::ssize(places))]);
    level.sketch = painted(level.sketch, std::array{place}, Brush::Man);
    level.solution = *carryMoves(board, level.solution, level.sketch.board());
}

void wallUpUnusedFloor(MadeLevel& level) {
    std::vector<PlacedSquare> walls;
    for (const Cell cell : unusedFloorOf(level.sketch.board(), level.solution).cellsWhere(std::identity()))
        walls.push_back({level.sketch.fromBoard(cell), '#'});
    level.sketch = trimmed(level.sketch.with(walls));
}

} // namespace

MadeLevel finished(const Design& design, const Frame<Squares>& frame, Commission& commission) {
    MadeLevel level{.sketch = sketchOf(design, frame), .isShortest = design.start.isShortest};
    level.solution = spelledOut(level.sketch, design.start.pushes);
    shorten(level, commission);
    wallUpUnusedFloor(level);
    moveManAside(level, commission.random);
    wallUpUnusedFloor(level);
    commission.work += solver::millisecond / 10;
    return level;
}

} // namespace skn::generator
