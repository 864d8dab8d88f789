#pragma once

#include "solver/budget.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <tuple>

namespace skn::solver {

/// The order of a feature search (FESS). Moves wait in cells, one for each combination of features. The cells
/// take turns, and each gives its move of the least weight. So no local minimum can hold the search, and
/// since no move is dropped, it is complete.
class CellQueue {
public:
    struct Entry {
        std::uint64_t score; ///< Lower is better. It decides between equal weights.
        std::int32_t weight;
        std::int32_t node;
    };

    explicit CellQueue(Budget& budget) : cells_(&budget) {}

    void push(std::uint64_t cell, const Entry& entry) {
        Vector<Entry>& heap = cells_[cell];
        heap.push_back(entry);
        std::ranges::push_heap(heap, comesLater);
    }

    /// The next move of the cell whose turn it is.
    std::optional<Entry> pop() {
        if (cells_.empty())
            return std::nullopt;
        auto cell = cells_.lower_bound(turn_);
        if (cell == cells_.end())
            cell = cells_.begin();
        turn_ = cell->first;
        Vector<Entry>& heap = cell->second;
        std::ranges::pop_heap(heap, comesLater);
        const Entry entry = heap.back();
        heap.pop_back();
        if (heap.empty())
            cells_.erase(cell);
        return entry;
    }

    /// A cell keeps its turn until one of its moves has given a new position.
    void endTurn() { ++turn_; }

private:
    static bool comesLater(const Entry& one, const Entry& other) {
        return std::tie(one.weight, one.score, one.node) > std::tie(other.weight, other.score, other.node);
    }

    std::pmr::map<std::uint64_t, Vector<Entry>> cells_;
    std::uint64_t turn_ = 0;
};

} // namespace skn::solver
