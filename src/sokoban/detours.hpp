#pragma once

#include "sokoban/geometry.hpp"

namespace skn {

/// Tells in constant time whether the man can get from one side of a cell to another while a box stands on
/// it. He can exactly if both sides lie in one biconnected component of the open cells.
class Detours {
public:
    /// Covers the open cells that connect to `root`.
    Detours(const Grid<bool>& open, Cell root);

    /// Both neighbours of `box` must be open.
    bool connects(Cell box, Direction oneSide, Direction otherSide) const;

private:
    struct Node {
        int order = 0; ///< When the depth-first search got here, from 1.
        int low = 0;   ///< The lowest order that an edge from this subtree reaches.
        int component = 0;
        Cell parent;
    };

    std::vector<Cell> search(const Grid<bool>& open, Cell root);
    int componentOfEdge(Cell one, Cell other) const;

    Grid<Node> nodes_;
};

} // namespace skn
