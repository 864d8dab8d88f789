#include "sokoban/walks.hpp"

#include <algorithm>
#include <queue>

namespace skn {

Grid<bool> walkableCells(const Board& board) {
    std::vector<Cell> seeds;
    if (board.man())
        seeds.push_back(*board.man());
    return floodFill(board.width(), board.height(), seeds,
                     [&](Cell cell, Direction) { return board.isFree(cell); });
}

std::optional<Route> walkTo(const Board& board, Cell target) {
    if (!board.man() || !board.isFree(target))
        return std::nullopt;
    const Cell start = *board.man();
    if (start == target)
        return Route{};
    Grid<std::optional<Direction>> enteredBy(board.width(), board.height());
    std::queue<Cell> frontier({start});
    for (; !frontier.empty() && !enteredBy[target]; frontier.pop()) {
        for (const Direction direction : allDirections) {
            const Cell next = frontier.front() + direction;
            if (board.isFree(next) && !enteredBy[next]) {
                enteredBy[next] = direction;
                frontier.push(next);
            }
        }
    }
    if (!enteredBy[target])
        return std::nullopt;
    Route route;
    for (Cell cell = target; cell != start; cell = cell - route.back())
        route.push_back(*enteredBy[cell]);
    std::ranges::reverse(route);
    return route;
}

} // namespace skn
