#pragma once

#include "sokoban/moves.hpp"

#include <deque>
#include <optional>
#include <unordered_map>

namespace skn::test {

/// Every position of a small level, found with the game's own rules and nothing of the solver's.
class Exhaustive {
public:
    explicit Exhaustive(const Board& start) {
        add(start);
        for (std::size_t from = 0; from < boards.size(); ++from) {
            for (const Direction direction : allDirections) {
                Board next = boards[from];
                if (const std::optional<Move> move = next.step(direction)) {
                    const int to = add(next);
                    arrivals_[to].push_back({static_cast<int>(from), move->push});
                }
            }
        }
    }

    /// For each board, the fewest moves or pushes to a winning push; nothing where there is no way.
    std::vector<std::optional<int>> distances(bool countsWalks) const {
        std::vector<std::optional<int>> best(boards.size());
        std::deque<int> pending;
        const auto offer = [&](int board, int distance) {
            if (!best[board] || distance < *best[board]) {
                best[board] = distance;
                pending.push_back(board);
            }
        };
        for (std::size_t board = 0; board < boards.size(); ++board)
            for (const Arrival arrival : arrivals_[board])
                if (arrival.push && boards[board].allBoxesOnGoals())
                    offer(arrival.from, 1);
        for (; !pending.empty(); pending.pop_front())
            for (const Arrival arrival : arrivals_[pending.front()])
                offer(arrival.from, *best[pending.front()] + (arrival.push || countsWalks ? 1 : 0));
        return best;
    }

    std::vector<Board> boards;

private:
    struct Arrival {
        int from;
        bool push;
    };

    /// For a board of up to 8 by 7.
    static std::uint64_t keyOf(const Board& board) {
        const auto numberOf = [](Cell cell) { return 8 * cell.y + cell.x; };
        std::uint64_t key = static_cast<std::uint64_t>(numberOf(*board.man())) << 56;
        for (const Cell box : board.boxes())
            key |= std::uint64_t{1} << numberOf(box);
        return key;
    }

    int add(const Board& board) {
        const auto [entry, isNew] = numbers_.emplace(keyOf(board), static_cast<int>(boards.size()));
        if (isNew) {
            boards.push_back(board);
            arrivals_.emplace_back();
        }
        return entry->second;
    }

    std::unordered_map<std::uint64_t, int> numbers_;
    std::vector<std::vector<Arrival>> arrivals_;
};

} // namespace skn::test
