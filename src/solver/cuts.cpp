#include "solver/cuts.hpp"

namespace skn::solver {

void Cuts::cover(const SquareSet& open, Square root) {
    if (nodes_[root].order > forgotten_)
        return;
    visit(open, root, root);
    unassignedCount_ = 0;
    // The root has no piece above it.
    --nodes_[root].pieces;
    nodes_[root].component = noSquare;
}

/// Returns the earliest square that an edge from this subtree leads to.
std::int64_t Cuts::visit(const SquareSet& open, Square square, Square root) {
    Node& node = nodes_[square];
    const std::int64_t order = ++clock_;
    node = {.order = order, .sum = values_[square], .pieces = 1, .root = root};
    unassigned_[unassignedCount_++] = square;
    // Most of the solver's time goes here, and most of that to branches. So the neighbours are sorted out
    // without any.
    std::int64_t low = order;
    unsigned unvisited = 0;
#pragma GCC unroll 4
    for (int side = 0; side < 4; ++side) {
        const Square next = square + layout_.offset(side);
        const std::int64_t visited = nodes_[next].order;
        low = std::min(low, visited > forgotten_ ? visited : order);
        unvisited |= (static_cast<unsigned>(open.has(next)) & static_cast<unsigned>(visited <= forgotten_))
                     << side;
    }
    for (; unvisited != 0; unvisited &= unvisited - 1) {
        const Square next = square + layout_.offset(std::countr_zero(unvisited));
        if (nodes_[next].order > forgotten_)
            continue;
        const int before = unassignedCount_;
        const std::int64_t below = visit(open, next, root);
        node.sum += nodes_[next].sum;
        low = std::min(low, below);
        if (below < order)
            continue;
        ++node.pieces;
        node.cutOff += nodes_[next].sum;
        while (unassignedCount_ > before)
            nodes_[unassigned_[--unassignedCount_]].component = next;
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
