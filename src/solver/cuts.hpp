#pragma once

#include "solver/layout.hpp"

namespace skn::solver {

/// Tells in constant time what a box on any open square would cut apart, after one depth-first search
/// (Tarjan's, for biconnected components). Two sides of a square stay joined exactly if their edges lie in
/// one component.
class Cuts {
public:
    explicit Cuts(const Layout& layout)
        : layout_(layout), nodes_(layout.size()), values_(layout.size()), unassigned_(layout.size()) {}

    /// Each square's share of sumOn(). Set them before cover().
    std::vector<int>& values() { return values_; }
    /// Adds the region of `open` that holds `root`, unless it is covered already.
    void cover(const SquareSet& open, Square root);
    void forget() { forgotten_ = clock_; }

    /// The piece that lies on an open side of a square. Equal numbers are the same piece.
    int pieceAt(Square square, int side) const {
        const Node& here = nodes_[square];
        const Node& there = nodes_[square + layout_.offset(side)];
        return here.order > there.order ? here.component : there.component;
    }
    /// Into how many pieces a box there would cut its region; 0 if it is all of it.
    int countPieces(Square square) const { return nodes_[square].pieces; }
    /// The sum of the values in that piece.
    int sumOn(Square square, int side) const;

private:
    struct Node {
        std::int64_t order = 0; ///< When the search came here.
        int component = 0; ///< Of the edge to the parent: the square at which that component was entered.
        int sum = 0;       ///< Of the subtree.
        int cutOff = 0;    ///< The part of the sum that hangs on this square alone.
        int pieces = 0;
        Square root = noSquare;
    };

    std::int64_t visit(const SquareSet& open, Square square, Square root);

    const Layout& layout_;
    std::vector<Node> nodes_;
    std::vector<int> values_;
    std::vector<Square> unassigned_;
    int unassignedCount_ = 0;
    /// The clock runs on from one search to the next, so that nothing needs clearing.
    std::int64_t clock_ = 0;
    std::int64_t forgotten_ = 0;
};

} // namespace skn::solver
