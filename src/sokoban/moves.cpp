#include "sokoban/moves.hpp"

#include <algorithm>

namespace skn {
namespace {

constexpr std::string_view walksThenPushes = "urdlURDL";

} // namespace

Score scoreOf(std::span<const Move> moves) {
    return {static_cast<int>(moves.size()), static_cast<int>(std::ranges::count(moves, true, &Move::push))};
}

bool isSolved(const Board& board, bool pushed) {
    return pushed && board.allBoxesOnGoals();
}

std::string toLurd(std::span<const Move> moves) {
    std::string lurd;
    lurd.reserve(moves.size());
    for (const Move move : moves)
        lurd += walksThenPushes[static_cast<std::size_t>(move.direction) + (move.push ? 4 : 0)];
    return lurd;
}

Replay replay(Board start, std::string_view lurd) {
    Replay result{.end = std::move(start)};
    for (const char letter : lurd) {
        const std::optional<Direction> direction = directionOf(letter);
        const std::optional<Move> move = direction ? result.end.step(*direction) : std::nullopt;
        if (!move) {
            result.allLegal = false;
            return result;
        }
        result.moves.push_back(*move);
    }
    result.solves = isSolved(result.end, scoreOf(result.moves).pushes > 0);
    return result;
}

} // namespace skn
