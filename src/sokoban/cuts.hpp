#pragma once

#include "sokoban/squares.hpp"

#include <algorithm>
#include <bit>

namespace skn {

/// Tells in constant time what a box on any open square would cut apart, after one depth-first search
/// (Tarjan's, for biconnected components). Two sides of a square stay joined exactly if their edges lie in
/// one component.
class Cuts {
public:
    Cuts(int squares, SideOffsets offsets)
        : offsets_(offsets), nodes_(squares), values_(squares), unassigned_(squares), path_(squares) {}

    /// Each square's share of sumOn(). Set them before cover().
    std::vector<int>& values() { return values_; }
    /// Adds the region of `open` that holds `root`, unless it is covered already.
    template <class Set>
    void cover(const Set& open, Square root) {
        if (nodes_[root].order <= forgotten_)
            search(open, root);
    }
    void forget() { forgotten_ = clock_; }

    /// The piece that lies on an open side of a square. Equal numbers are the same piece.
    int pieceAt(Square square, int side) const {
        const Node& here = nodes_[square];
        const Node& there = nodes_[square + offsets_[side]];
        return here.order > there.order ? here.component : there.component;
    }
    /// Whether the man can get from one open side of a square to another while a box stands on it.
    bool connects(Square square, Direction one, Direction other) const {
        return pieceAt(square, static_cast<int>(one)) == pieceAt(square, static_cast<int>(other));
    }
    /// Into how many pieces a box there would cut its region; 0 if it is all of it.
    int countPieces(Square square) const { return nodes_[square].pieces; }
    /// The sum of the values in that piece.
    int sumOn(Square square, int side) const {
        const Node& node = nodes_[square];
        const int piece = pieceAt(square, side);
        return piece == node.component ? nodes_[node.root].sum - node.cutOff - values_[square]
                                       : nodes_[piece].sum;
    }

private:
    struct Node {
        std::int64_t order = 0; ///< When the search came here.
        int component = 0; ///< Of the edge to the parent: the square at which that component was entered.
        int sum = 0;       ///< Of the subtree.
        int cutOff = 0;    ///< The part of the sum that hangs on this square alone.
        int pieces = 0;
        Square root = noSquare;
    };

    /// A square on the search's path.
    struct Visit {
        Square square = noSquare;
        unsigned sidesLeft = 0;
        /// The earliest order that an edge from its subtree leads to.
        std::int64_t low = 0;
    };

    template <class Set>
    Visit enter(const Set& open, Square square, Square root) {
        const std::int64_t order = ++clock_;
        nodes_[square] = {.order = order, .sum = values_[square], .pieces = 1, .root = root};
        // Most of the solver's time goes here, and most of that to branches. So the neighbours are sorted out
        // without any.
        Visit visit{.square = square, .low = order};
#pragma GCC unroll 4
        for (int side = 0; side < 4; ++side) {
            const Square next = square + offsets_[side];
            const std::int64_t visited = nodes_[next].order;
            visit.low = std::min(visit.low, visited > forgotten_ ? visited : order);
            visit.sidesLeft |=
                (static_cast<unsigned>(open.has(next)) & static_cast<unsigned>(visited <= forgotten_))
                << side;
        }
        return visit;
    }

    // The path is a stack of our own, because a board may be a million squares deep.
    template <class Set>
    void search(const Set& open, Square root) {
        Visit* path = path_.data();
        Square* unassigned = unassigned_.data();
        Visit here = enter(open, root, root);
        while (here.sidesLeft != 0 || here.square != root) {
            if (here.sidesLeft != 0) {
                const Square next = here.square + offsets_[std::countr_zero(here.sidesLeft)];
                here.sidesLeft &= here.sidesLeft - 1;
                if (nodes_[next].order <= forgotten_) {
                    *path++ = here;
                    *unassigned++ = next;
                    here = enter(open, next, root);
                }
                continue;
            }
            const Visit child = here;
            here = *--path;
            Node& node = nodes_[here.square];
            node.sum += nodes_[child.square].sum;
            here.low = std::min(here.low, child.low);
            if (child.low < node.order)
                continue;
            // No edge leads around this square, so all that was entered since the child is one component.
            ++node.pieces;
            node.cutOff += nodes_[child.square].sum;
            do
                nodes_[*--unassigned].component = child.square;
            while (*unassigned != child.square);
        }
        // The root has no piece above it.
        --nodes_[root].pieces;
        nodes_[root].component = noSquare;
    }

    SideOffsets offsets_;
    std::vector<Node> nodes_;
    std::vector<int> values_;
    /// Room for the search: the squares that have no component yet, and its path.
    std::vector<Square> unassigned_;
    std::vector<Visit> path_;
    /// The clock runs on from one search to the next, so that nothing needs clearing.
    std::int64_t clock_ = 0;
    std::int64_t forgotten_ = 0;
};

/// The cuts of the region that holds `root`.
inline Cuts cutsAround(Square root, const BoardSquares& open) {
    Cuts cuts(open.size(), open.offsets());
    cuts.cover(open, root);
    return cuts;
}

} // namespace skn
