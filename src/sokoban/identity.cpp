#include "sokoban/identity.hpp"

#include <vector>

namespace skn {
namespace {

// Spelled out here, because the ways in which boards are written to files are free to change.
char identityLetter(const Board& board, Cell cell) {
    if (board.isWall(cell))
        return '#';
    if (board.hasBox(cell))
        return board.isGoal(cell) ? '*' : '$';
    if (board.hasMan(cell))
        return board.isGoal(cell) ? '+' : '@';
    return board.isGoal(cell) ? '.' : ' ';
}

} // namespace

std::string identityOf(const Board& board) {
    std::string identity;
    for (int y = 0; y < board.height(); ++y) {
        std::string row;
        for (int x = 0; x < board.width(); ++x)
            row += identityLetter(board, {x, y});
        row.erase(row.find_last_not_of(' ') + 1);
        identity += row.empty() ? "-" : row;
        identity += '\n';
    }
    return identity;
}

Board boardWithIdentity(std::string_view identity) {
    std::vector<std::string> rows(1);
    for (const char letter : identity) {
        if (letter == '\n')
            rows.emplace_back();
        else
            rows.back() += letter;
    }
    return Board::fromRows(rows);
}

} // namespace skn
