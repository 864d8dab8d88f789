#include "solver/cuts.hpp"

namespace skn::solver {

void Cuts::cover(const SquareSet& open, Square root) {
    if (nodes_[root].order > forgotten_)
        return;
    visit(open, root, root);
    unassigned_.clear();
    // The root has no piece above it.
    --nodes_[root].pieces;
    nodes_[root].component = noSquare;
}

/// Returns the earliest square that an edge from this subtree leads to.
std::int64_t Cuts::visit(const SquareSet& open, Square square, Square root) {
    Node& node = nodes_[square];
    node = {.order = ++clock_, .sum = values_[square], .pieces = 1, .root = root};
    unassigned_.push_back(square);
    std::int64_t low = node.order;
    for (int side = 0; side < 4; ++side) {
        const Square next = square + layout_.offset(side);
        if (!open.has(next))
            continue;
        if (nodes_[next].order > forgotten_) {
            low = std::min(low, nodes_[next].order);
            continue;
        }
        const std::size_t before = unassigned_.size();
        const std::int64_t below = visit(open, next, root);
        node.sum += nodes_[next].sum;
        low = std::min(low, below);
        if (below < node.order)
            continue;
        ++node.pieces;
        node.cutOff += nodes_[next].sum;
        for (; unassigned_.size() > before; unassigned_.pop_back())
            nodes_[unassigned_.back()].component = next;
    }
    return low;
}

int Cuts::sumOn(Square square, int side) const {
    const Node& node = nodes_[square];
    const int piece = pieceAt(square, side);
    return piece == node.component ? nodes_[node.root].sum - node.cutOff - values_[square]
                                   : nodes_[piece].sum;
}

} // namespace skn::solver
