#include "sokoban/floor_use.hpp"

#include "sokoban/deadlocks.hpp"

namespace skn {
namespace {

Grid<bool> floorOutside(const Board& board, Grid<bool> cells) {
    for (int y = 0; y < board.height(); ++y)
        for (int x = 0; x < board.width(); ++x)
            cells[{x, y}] = board.isFloor({x, y}) && !cells[{x, y}];
    return cells;
}

} // namespace

Grid<bool> deadFloorOf(const Board& board) {
    return floorOutside(board, liveCellsOf(board));
}

Grid<bool> unusedFloorOf(Board board, std::span<const Move> moves) {
    Grid<bool> used(board.width(), board.height());
    for (const Cell box : board.boxes())
        used[box] = true;
    if (board.man())
        used[*board.man()] = true;
    for (const Move move : moves)
        if (const std::optional<Move> made = board.step(move.direction)) {
            used[*board.man()] = true;
            if (made->push)
                used[*board.man() + move.direction] = true;
        }
    return floorOutside(board, used);
}

} // namespace skn
