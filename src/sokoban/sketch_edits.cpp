#include "sokoban/sketch_edits.hpp"

#include "sokoban/walks.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>

namespace skn {
namespace {

using PlacedSquares = std::vector<PlacedSquare>;

bool isAnyOf(char square, std::string_view squares) {
    return squares.find(square) != std::string_view::npos;
}

char groundUnder(char square) {
    return isAnyOf(square, ".*+") ? '.' : ' ';
}

char paintedOver(char square, Brush brush) {
    const bool onGoal = groundUnder(square) == '.';
    switch (brush) {
    case Brush::Wall:
        return '#';
    case Brush::Goal:
        if (isAnyOf(square, "$*"))
            return '*';
        return isAnyOf(square, "@+") ? '+' : '.';
    case Brush::Box:
        return onGoal ? '*' : '$';
    case Brush::Man:
        return onGoal ? '+' : '@';
    default:
        return ' ';
    }
}

/// The squares that take these pieces off the sketch, and leave the goals under them.
PlacedSquares lifting(const Sketch& sketch, std::string_view pieces) {
    PlacedSquares squares;
    for (const Cell cell : sketch.bounds().cells())
        if (const char square = sketch.at(cell); isAnyOf(square, pieces))
            squares.push_back({cell, groundUnder(square)});
    return squares;
}

std::array<Cell, 8> ringAround(Cell cell) {
    const int x = cell.x;
    const int y = cell.y;
    return {{{x - 1, y - 1},
             {x, y - 1},
             {x + 1, y - 1},
             {x - 1, y},
             {x + 1, y},
             {x - 1, y + 1},
             {x, y + 1},
             {x + 1, y + 1}}};
}

/// The cells that an author would call inside, though the wall may have gaps: the pieces, and the blanks that
/// lie between two things in their row or their column.
Grid<bool> likelyInside(const Sketch& sketch) {
    const Board& board = sketch.board();
    const Area whole = sketch.bounds().movedTo({});
    std::vector<Area> rows(board.height());
    std::vector<Area> columns(board.width());
    bool hasWall = false;
    for (const Cell cell : whole.cells())
        if (sketch.at(sketch.fromBoard(cell)) != ' ') {
            rows[cell.y] = rows[cell.y].including(cell);
            columns[cell.x] = columns[cell.x].including(cell);
            hasWall = hasWall || board.isWall(cell);
        }
    Grid<bool> inside(board.width(), board.height());
    for (const Cell cell : whole.cells()) {
        const char square = sketch.at(sketch.fromBoard(cell));
        const bool between = rows[cell.y].contains(cell) || columns[cell.x].contains(cell);
        inside[cell] =
            square == ' ' ? !hasWall || (between && whole.grownBy(-1).contains(cell)) : square != '#';
    }
    return inside;
}

} // namespace

Sketch painted(const Sketch& sketch, std::span<const Cell> cells, Brush brush) {
    if (cells.empty())
        return sketch;
    PlacedSquares squares;
    if (brush == Brush::Man) {
        squares = lifting(sketch, "@+");
        cells = cells.last(1);
    }
    // The walls come first, so that the floor itself takes the place of those that fall on it.
    if (brush == Brush::Floor)
        for (const Cell cell : cells)
            for (const Cell beside : ringAround(cell))
                if (sketch.board().isOutside(sketch.toBoard(beside)))
                    squares.push_back({beside, '#'});
    for (const Cell cell : cells)
        squares.push_back({cell, paintedOver(sketch.at(cell), brush)});
    return sketch.with(squares);
}

std::vector<Cell> lineBetween(Cell from, Cell to) {
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t down = std::abs(to.y - from.y);
    const Direction sideways = to.x > from.x ? Direction::Right : Direction::Left;
    const Direction upright = to.y > from.y ? Direction::Down : Direction::Up;
    std::vector<Cell> cells{from};
    // Steps along the axis whose next cell border the true line crosses first.
    for (std::int64_t x = 0, y = 0; x < across || y < down;) {
        const bool goesSideways = (1 + 2 * x) * down < (1 + 2 * y) * across;
        ++(goesSideways ? x : y);
        cells.push_back(cells.back() + (goesSideways ? sideways : upright));
    }
    return cells;
}

std::vector<Cell> outlineOf(Area area) {
    std::vector<Cell> cells = area.cells();
    std::erase_if(cells, [inner = area.grownBy(-1)](Cell cell) { return inner.contains(cell); });
    return cells;
}

std::vector<Cell> regionAt(const Sketch& sketch, Cell cell) {
    if (!sketch.bounds().contains(cell))
        return {};
    const char look = sketch.at(cell);
    std::vector<Cell> cells =
        floodFill(sketch.board().width(), sketch.board().height(), {sketch.toBoard(cell)},
                  [&](Cell next, Direction) { return sketch.at(sketch.fromBoard(next)) == look; })
            .cellsWhere([](bool reached) { return reached; });
    for (Cell& each : cells)
        each = sketch.fromBoard(each);
    return cells;
}

Sketch stamped(const Sketch& sketch, std::span<const std::string> rows, Cell corner) {
    const bool bringsMan = std::ranges::any_of(
        rows, [](const std::string& row) { return row.find_first_of("@+") != std::string::npos; });
    PlacedSquares squares = bringsMan ? lifting(sketch, "@+") : PlacedSquares();
    for (int y = 0; y < std::ssize(rows); ++y)
        for (int x = 0; x < std::ssize(rows[y]); ++x)
            squares.push_back({{corner.x + x, corner.y + y}, rows[y][x]});
    return sketch.with(squares);
}

Sketch moved(const Sketch& sketch, Area area, Cell corner, Orientation orientation) {
    PlacedSquares squares;
    const std::vector<Cell> cells = area.cells();
    squares.reserve(2 * cells.size());
    for (const Cell cell : cells)
        squares.push_back({cell, ' '});
    const int right = area.width() - 1;
    const int bottom = area.height() - 1;
    for (const Cell cell : cells) {
        const int x = orientation.mirrored ? area.last.x - cell.x : cell.x - area.first.x;
        const int y = cell.y - area.first.y;
        const std::array<Cell, 4> turns{{{x, y}, {bottom - y, x}, {right - x, bottom - y}, {y, right - x}}};
        const Cell place = turns[orientation.quarterTurns];
        squares.push_back({{corner.x + place.x, corner.y + place.y}, sketch.at(cell)});
    }
    return sketch.with(squares);
}

Sketch enclosed(const Sketch& sketch) {
    const Board& board = sketch.board();
    const Grid<bool> likely = likelyInside(sketch);
    // Only rooms with something to play count. A box on a goal may be decoration outside the walls.
    std::vector<Cell> seeds = likely.cellsWhere([](bool isInside) { return isInside; });
    const auto isIdle = [&](Cell cell) { return isAnyOf(sketch.at(sketch.fromBoard(cell)), " *"); };
    if (!std::ranges::all_of(seeds, isIdle))
        std::erase_if(seeds, isIdle);
    const Grid<bool> inside =
        floodFill(board.width(), board.height(), seeds, [&](Cell cell, Direction) { return likely[cell]; });
    PlacedSquares walls;
    for (const Cell cell : inside.cellsWhere([](bool isInside) { return isInside; }))
        for (const Cell beside : ringAround(cell))
            if (!inside.valueAt(beside) && sketch.at(sketch.fromBoard(beside)) == ' ')
                walls.push_back({sketch.fromBoard(beside), '#'});
    return sketch.with(walls);
}

Sketch trimmed(const Sketch& sketch) {
    const Board& board = sketch.board();
    const auto isFloor = [&](Cell cell) { return board.isFloor(cell); };
    const std::vector<Cell> cells = sketch.bounds().movedTo({}).cells();
    // Walls that hold no floor yet are work in progress, not waste.
    if (std::ranges::none_of(cells, isFloor))
        return sketch;
    PlacedSquares blanks;
    for (const Cell cell : cells)
        if (board.isWall(cell) && std::ranges::none_of(ringAround(cell), isFloor))
            blanks.push_back({sketch.fromBoard(cell), ' '});
    return sketch.with(blanks);
}

std::optional<Sketch> solvedPosition(const Sketch& sketch) {
    const Board& board = sketch.board();
    PlacedSquares squares = lifting(sketch, "$");
    for (const Cell goal : board.goals())
        squares.push_back({sketch.fromBoard(goal), '*'});
    if (board.man() && !board.isGoal(*board.man()))
        return sketch.with(squares);
    for (const Cell cell : sketch.bounds().cells())
        if (const Cell own = sketch.toBoard(cell); board.isFloor(own) && !board.isGoal(own))
            return painted(sketch.with(squares), {&cell, 1}, Brush::Man);
    return std::nullopt;
}

std::optional<Sketch> pulled(const Sketch& sketch, Cell box, Direction direction) {
    const Board& board = sketch.board();
    const Cell grip = sketch.toBoard(box + direction);
    if (!board.hasBox(sketch.toBoard(box)) || !board.isFree(grip) || !board.isFree(grip + direction))
        return std::nullopt;
    if (!board.allBoxesOnGoals() && !(board.man() && walkableCells(board)[grip]))
        return std::nullopt;
    const Cell to = box + direction;
    PlacedSquares squares = lifting(sketch, "@+");
    squares.insert(squares.end(), {{box, groundUnder(sketch.at(box))},
                                   {to, paintedOver(sketch.at(to), Brush::Box)},
                                   {to + direction, paintedOver(sketch.at(to + direction), Brush::Man)}});
    return sketch.with(squares);
}

} // namespace skn
