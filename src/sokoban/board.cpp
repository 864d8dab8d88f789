#include "sokoban/board.hpp"

#include <algorithm>
#include <cassert>
#include <limits>
#include <string_view>

namespace skn {
namespace {

constexpr std::string_view blankSquares = " -_";

struct Extent {
    Cell first{std::numeric_limits<int>::max(), std::numeric_limits<int>::max()};
    Cell last{-1, -1};

    int width() const { return last.x < 0 ? 0 : last.x - first.x + 1; }
};

Extent extentOf(std::span<const std::string> rows) {
    Extent extent;
    for (int y = 0; y < std::ssize(rows); ++y) {
        const std::size_t first = rows[y].find_first_not_of(blankSquares);
        if (first == std::string::npos)
            continue;
        const std::size_t last = rows[y].find_last_not_of(blankSquares);
        extent.first = {std::min(extent.first.x, static_cast<int>(first)), std::min(extent.first.y, y)};
        extent.last = {std::max(extent.last.x, static_cast<int>(last)), y};
    }
    return extent;
}

std::string countOf(std::size_t count, const char* one, const char* many) {
    return std::to_string(count) + ' ' + (count == 1 ? one : many);
}

} // namespace

std::uint8_t Board::flagsOf(char character) {
    switch (character) {
    case '#':
        return Wall;
    case '.':
        return Goal;
    case '$':
    case 'b':
        return Box;
    case '*':
    case 'B':
        return Box | Goal;
    case '@':
    case 'p':
        return Man;
    case '+':
    case 'P':
        return Man | Goal;
    default:
        return 0;
    }
}

bool Board::isSquare(char character) {
    return flagsOf(character) != 0 || std::ranges::count(blankSquares, character) > 0;
}

int Board::widthOf(std::span<const std::string> rows) {
    return extentOf(rows).width();
}

Board Board::fromRows(std::span<const std::string> rows) {
    const Extent extent = extentOf(rows);
    Board board;
    if (extent.last.y < 0)
        return board;
    board.squares_ = {extent.width(), extent.last.y - extent.first.y + 1};
    for (int y = 0; y < board.height(); ++y) {
        const std::string& row = rows[y + extent.first.y];
        for (int x = 0; x < board.width() && x + extent.first.x < std::ssize(row); ++x) {
            const std::uint8_t flags = flagsOf(row[x + extent.first.x]);
            board.squares_[{x, y}] = flags;
            board.boxesOffGoal_ += flags == Box ? 1 : 0;
        }
    }
    const std::vector<Cell> men = board.cellsWith(Man);
    if (men.size() == 1)
        board.man_ = men.front();
    board.markFloor(men);
    return board;
}

std::vector<Cell> Board::cellsWith(Flag flag) const {
    return squares_.cellsWhere([flag](std::uint8_t flags) { return (flags & flag) != 0; });
}

std::vector<Cell> Board::openEdgeCells() const {
    std::vector<Cell> cells;
    for (int x = 0; x < width(); ++x)
        cells.insert(cells.end(), {{x, 0}, {x, height() - 1}});
    for (int y = 0; y < height(); ++y)
        cells.insert(cells.end(), {{0, y}, {width() - 1, y}});
    std::erase_if(cells, [this](Cell cell) { return isWall(cell); });
    return cells;
}

Grid<bool> Board::openAround(std::vector<Cell> seeds) const {
    return floodFill(width(), height(), std::move(seeds),
                     [this](Cell cell, Direction) { return !isWall(cell); });
}

void Board::markFloor(const std::vector<Cell>& men) {
    // With no man to start from, the floor is what the outside does not reach.
    const bool fromInside = !men.empty();
    const Grid<bool> reached = openAround(fromInside ? men : openEdgeCells());
    for (int y = 0; y < height(); ++y)
        for (int x = 0; x < width(); ++x)
            if (const Cell cell{x, y};
                has(cell, Box | Goal) || (!isWall(cell) && reached[cell] == fromInside))
                squares_[cell] |= Floor;
}

void Board::moveFlag(Flag flag, Cell from, Cell to) {
    assert(has(from, flag) && !has(to, flag));
    squares_[from] ^= flag;
    squares_[to] ^= flag;
}

void Board::moveBox(Cell from, Cell to) {
    moveFlag(Box, from, to);
    boxesOffGoal_ += static_cast<int>(isGoal(from)) - static_cast<int>(isGoal(to));
}

void Board::moveMan(Cell to) {
    moveFlag(Man, *man_, to);
    man_ = to;
}

std::optional<Move> Board::step(Direction direction) {
    if (!man_)
        return std::nullopt;
    const Cell next = *man_ + direction;
    const bool push = hasBox(next);
    if (!isFree(push ? next + direction : next))
        return std::nullopt;
    if (push)
        moveBox(next, next + direction);
    moveMan(next);
    return Move{direction, push};
}

void Board::undo(Move move) {
    assert(man_);
    const Cell was = *man_;
    moveMan(was - move.direction);
    if (move.push)
        moveBox(was + move.direction, was);
}

std::vector<std::string> Board::rows() const {
    constexpr std::string_view characterByFlags = " #.?$?*?@?+";
    std::vector<std::string> rows(height());
    for (int y = 0; y < height(); ++y) {
        for (int x = 0; x < width(); ++x)
            rows[y] += characterByFlags[squares_[{x, y}] & ~Floor];
        rows[y].erase(rows[y].find_last_not_of(' ') + 1);
    }
    return rows;
}

std::vector<std::string> Board::problems() const {
    std::vector<std::string> found;
    const std::vector<Cell> men = cellsWith(Man);
    const std::size_t boxCount = boxes().size();
    const std::size_t goalCount = goals().size();
    if (men.size() != 1)
        found.push_back(men.empty() ? "there is no man" : "there are " + countOf(men.size(), "man", "men"));
    if (boxCount != goalCount)
        found.push_back("it has " + countOf(boxCount, "box", "boxes") + " and " +
                        countOf(goalCount, "goal", "goals"));
    else if (boxCount == 0)
        found.emplace_back("there is no box");
    return found;
}

bool Board::isOpen() const {
    // Nearly every board has no floor at its edge, which spares the search. A box outside the walls has some.
    const std::vector<Cell> edge = openEdgeCells();
    if (std::ranges::none_of(edge, [this](Cell cell) { return isFloor(cell); }))
        return false;
    const Grid<bool> reached = openAround(cellsWith(Man));
    return std::ranges::any_of(edge, [&](Cell cell) { return reached[cell]; });
}

} // namespace skn
