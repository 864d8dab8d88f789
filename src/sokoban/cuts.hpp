#pragma once

#include "sokoban/square_grid.hpp"

namespace skn {

/// Tells in constant time what a box on any open square would cut apart, after one depth-first search
/// (Tarjan's, for biconnected components). Two sides of a square stay joined exactly if their edges lie in
/// one component. The parts that a box would cut its region into are its pieces.
class Cuts {
public:
    explicit Cuts(const SquareGrid& grid)
        : grid_(grid), nodes_(grid.size()), values_(grid.size()), unassigned_(grid.size()),
          path_(grid.size()) {}

    /// Each square's share of the sums. Set them before cover().
    std::vector<int>& values() { return values_; }
    const std::vector<int>& values() const { return values_; }
    /// Adds the region of `open` that holds `root`, unless it is covered already. Returns its squares if not.
    int cover(const SquareSet& open, Square root) {
        return nodes_[root].order > forgotten_ ? 0 : search(open, root);
    }
    /// Needed before another `open` is covered.
    void forget();

    /// As bits.
    unsigned openSidesOf(Square square) const { return nodes_[square].openSides; }
    /// 0 if the square is all of its region.
    int countPieces(Square square) const { return nodes_[square].pieces; }
    /// The piece that lies on an open side of a square. Equal numbers are the same piece.
    int pieceAt(Square square, int side) const {
        const Node& here = nodes_[square];
        const Node& there = nodes_[grid_.next(square, side)];
        return here.order > there.order ? here.component : there.component;
    }
    /// The piece that holds another square of the region.
    int pieceHolding(Square square, Square other) const {
        for (unsigned sides = nodes_[square].cutOffSides; sides != 0; sides &= sides - 1) {
            const Square child = grid_.next(square, std::countr_zero(sides));
            if (nodes_[child].order <= nodes_[other].order && nodes_[other].order <= nodes_[child].lastBelow)
                return child;
        }
        return nodes_[square].component;
    }
    unsigned sidesOf(Square square, int piece) const {
        unsigned sides = 0;
#pragma GCC unroll 4
        for (int side = 0; side < 4; ++side)
            sides |= static_cast<unsigned>(pieceAt(square, side) == piece) << side;
        return sides & openSidesOf(square);
    }
    /// The sides that the man can walk to from this open one, while a box stands on the square.
    unsigned sidesJoinedTo(Square square, int side) const {
        return countPieces(square) == 1 ? openSidesOf(square) : sidesOf(square, pieceAt(square, side));
    }
    bool connects(Square square, Direction one, Direction other) const {
        return pieceAt(square, static_cast<int>(one)) == pieceAt(square, static_cast<int>(other));
    }

    /// The same square for all of a region.
    Square rootOf(Square square) const {
        return nodes_[square].root;
    }
    int sumOfRegion(Square square) const {
        return nodes_[rootOf(square)].sum;
    }
    int sumOfPiece(Square square, int piece) const {
        const Node& node = nodes_[square];
        return piece == node.component ? sumOfRegion(square) - node.cutOff - values_[square]
                                       : nodes_[piece].sum;
    }

private:
    struct Node {
        int order = 0;     ///< When the search came here.
        int lastBelow = 0; ///< The last order in its subtree.
        int component = 0; ///< Of the edge to the parent: the square at which that component was entered.
        int sum = 0;       ///< Of the subtree.
        int cutOff = 0;    ///< The part of the sum that hangs on this square alone.
        Square root = noSquare;
        std::uint8_t pieces = 0;
        std::uint8_t openSides = 0;
        std::uint8_t cutOffSides = 0; ///< Those with a child that hangs on this square alone.
    };

    /// A square on the search's path.
    struct Visit {
        Square square = noSquare;
        unsigned sidesLeft = 0;
        int low = 0; ///< The earliest order that an edge from its subtree leads to.
    };

    Visit enter(const SquareSet::Word* open, Square square, Square root, int order);
    int search(const SquareSet& open, Square root);

    const SquareGrid& grid_;
    std::vector<Node> nodes_;
    std::vector<int> values_;
    /// Room for the search: the squares that have no component yet, and its path.
    std::vector<Square> unassigned_;
    std::vector<Visit> path_;
    /// The clock runs on from one search to the next, so that nothing needs clearing.
    int clock_ = 0;
    int forgotten_ = 0;
};

} // namespace skn
