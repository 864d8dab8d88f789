#include "solver/features/cell_queue.hpp"

#include <tuple>
#include <utility>

namespace skn::solver {
namespace {

constexpr auto comesLater = [](const CellQueue::Entry& one, const CellQueue::Entry& other) {
    return std::tie(one.weight, one.score, one.node) > std::tie(other.weight, other.score, other.node);
};

} // namespace

CellQueue::CellId CellQueue::cellOf(std::uint64_t key) {
    const auto [entry, isNew] = ids_.try_emplace(key, static_cast<CellId>(cells_.size()));
    if (isNew)
        cells_.push_back({Vector<Entry>(cells_.get_allocator()), key});
    return entry->second;
}

void CellQueue::push(CellId cell, const Entry& entry) {
    Cell& own = cells_[cell];
    own.heap.push_back(entry);
    std::ranges::push_heap(own.heap, comesLater);
    if (!own.hasTurn)
        queueTurn(cell, current_.round + (own.key >= current_.key ? 1 : 0));
}

void CellQueue::queueTurn(CellId id, std::int64_t round) {
    cells_[id].hasTurn = true;
    turns_.push_back({round, cells_[id].key, id});
    std::push_heap(turns_.begin(), turns_.end());
}

std::optional<CellQueue::Entry> CellQueue::pop() {
    while (current_.cell == noCell || cells_[current_.cell].heap.empty()) {
        endTurn();
        if (turns_.empty())
            return std::nullopt;
        std::pop_heap(turns_.begin(), turns_.end());
        current_ = turns_.back();
        turns_.pop_back();
    }
    Vector<Entry>& heap = cells_[current_.cell].heap;
    std::ranges::pop_heap(heap, comesLater);
    const Entry entry = heap.back();
    heap.pop_back();
    return entry;
}

void CellQueue::endTurn() {
    const CellId id = std::exchange(current_.cell, noCell);
    if (id == noCell)
        return;
    cells_[id].hasTurn = false;
    if (!cells_[id].heap.empty())
        queueTurn(id, current_.round + 1);
}

// Every cell gets the same number of turns, so what lies deepest in a cell would come last.
Vector<std::int32_t> CellQueue::thinOut(int divisor) {
    const auto leftWith = [&](std::size_t depth) {
        std::size_t left = 0;
        for (const Cell& cell : cells_)
            left += std::min(depth, cell.heap.size());
        return left;
    };
    const std::size_t wanted = leftWith(~std::size_t{0}) / divisor;
    std::size_t depth = 1;
    while (leftWith(depth + depth / 4 + 1) < wanted)
        depth += depth / 4 + 1;
    Vector<std::int32_t> nodes(cells_.get_allocator());
    for (Cell& cell : cells_) {
        Vector<Entry>& heap = cell.heap;
        if (heap.size() > depth) {
            const auto first = heap.end() - static_cast<std::ptrdiff_t>(depth);
            std::ranges::nth_element(heap, first, comesLater);
            heap.erase(heap.begin(), first);
            std::ranges::make_heap(heap, comesLater);
        }
        heap.shrink_to_fit();
        for (const Entry& entry : heap)
            nodes.push_back(entry.node);
    }
    return nodes;
}

void CellQueue::renumber(std::span<const std::int32_t> kept) {
    for (Cell& cell : cells_)
        for (Entry& entry : cell.heap)
            entry.node = newNumberOf(entry.node, kept);
}

} // namespace skn::solver
