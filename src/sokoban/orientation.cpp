#include "sokoban/orientation.hpp"

#include <algorithm>

namespace skn {
namespace {

using Rows = std::vector<std::string>;

Rows rowsTurnedRight(const Rows& rows) {
    Rows turned(rows.empty() ? 0 : rows.front().size());
    for (std::size_t y = rows.size(); y-- > 0;)
        for (std::size_t x = 0; x < turned.size(); ++x)
            turned[x] += rows[y][x];
    return turned;
}

} // namespace

Direction Orientation::apply(Direction direction) const {
    const bool sideways = direction == Direction::Left || direction == Direction::Right;
    return turnedRight(mirrored && sideways ? opposite(direction) : direction, quarterTurns);
}

Board Orientation::apply(const Board& board) const {
    if (*this == Orientation{})
        return board;
    Rows rows = board.rows();
    for (std::string& row : rows) {
        row.resize(board.width(), ' ');
        if (mirrored)
            std::ranges::reverse(row);
    }
    for (int turn = 0; turn < quarterTurns; ++turn)
        rows = rowsTurnedRight(rows);
    return Board::fromRows(rows);
}

} // namespace skn
