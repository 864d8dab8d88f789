#include "sokoban/moves.hpp"

#include <algorithm>

namespace skn {
namespace {

constexpr std::string_view walksThenPushes = "urdlURDL";

} // namespace

Score scoreOf(std::span<const Move> moves) {
    return {static_cast<int>(moves.size()), static_cast<int>(std::ranges::count(moves, true, &Move::push))};
}

PushRuns pushRunsOf(std::span<const Move> moves) {
    PushRuns runs;
    // Only distances matter, so the man may start anywhere.
    Cell man;
    std::optional<Cell> lastBox;
    Direction lastDirection = Direction::Up;
    bool wasPushing = false;
    for (const Move move : moves) {
        man = man + move.direction;
        if (move.push) {
            const bool isSameBox = lastBox == man;
            runs.boxLines += isSameBox && move.direction == lastDirection ? 0 : 1;
            runs.boxChanges += isSameBox ? 0 : 1;
            runs.sessions += wasPushing ? 0 : 1;
            lastBox = man + move.direction;
            lastDirection = move.direction;
        }
        wasPushing = move.push;
    }
    return runs;
}

std::size_t movesUpToPush(std::span<const Move> moves, int pushes) {
    std::size_t count = 0;
    for (; count < moves.size() && pushes > 0; ++count)
        pushes -= moves[count].push ? 1 : 0;
    return count;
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
