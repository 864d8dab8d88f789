#pragma once

#include "solver/memory.hpp"

#include <optional>
#include <span>
#include <unordered_map>

namespace skn::solver {

/// The order of a feature search (FESS, by Shoham and Schaeffer). Positions wait in cells, one for each
/// combination of features. The cells take turns, and each gives its move of the least weight. So no local
/// minimum can hold the search, and since no move is dropped, it is complete.
class CellQueue {
public:
    using CellId = int;
    /// A position, with its next move's weight and score.
    struct Entry {
        std::uint64_t score; ///< Lower is better. It decides between equal weights.
        std::int32_t weight;
        std::int32_t node;
    };

    explicit CellQueue(Memory& memory) : ids_(&memory), cells_(&memory), turns_(&memory) {}

    /// In each round the cells go from the highest key to the lowest, the best. So a gain is followed up at
    /// once.
    CellId cellOf(std::uint64_t key);
    void push(CellId cell, const Entry& entry);
    /// The next move of the cell whose turn it is.
    std::optional<Entry> pop();
    /// A cell keeps its turn until one of its moves has given a new position.
    void endTurn();

    /// Drops the heavier entries of the fullest cells, so that about one in `divisor` is left. Returns the
    /// nodes of those.
    Vector<std::int32_t> thinOut(int divisor);
    /// `kept` has the old numbers of the nodes in the order of their new ones.
    void renumber(std::span<const std::int32_t> kept);

private:
    struct Cell {
        Vector<Entry> heap;
        std::uint64_t key;
        bool hasTurn = false; ///< Now, or in the queue of turns.
    };
    struct Turn {
        std::int64_t round;
        std::uint64_t key;
        CellId cell;

        bool operator<(const Turn& other) const {
            return round != other.round ? round > other.round : key < other.key;
        }
    };
    static constexpr CellId noCell = -1;

    void queueTurn(CellId id, std::int64_t round);

    std::pmr::unordered_map<std::uint64_t, CellId> ids_;
    Vector<Cell> cells_;
    Vector<Turn> turns_;
    /// Once it has ended, its cell is noCell.
    Turn current_{0, ~std::uint64_t{0}, noCell};
};

} // namespace skn::solver
