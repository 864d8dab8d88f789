#pragma once

#include "solver/layout.hpp"

namespace skn::solver {

/// Finds the man's shortest walks among boxes, breadth first.
class Walker {
public:
    static constexpr int tooFar = 1 << 24;

    Walker(const Layout& layout, Work& work) : layout_(layout), work_(work), steps_(layout.size(), tooFar) {}

    /// `tooFar` if there is no walk of `most` steps or fewer.
    int stepsBetween(Square from, Square to, const SquareSet& boxes, int most = tooFar - 1);
    /// After stepsBetween() has found a walk: the side by which it leaves one of its squares.
    int sideOnwardFrom(Square square) const;
    /// For every square.
    std::vector<int> distancesFrom(Square square, const SquareSet& boxes);

private:
    void spread(Square origin, Square wanted, const SquareSet& boxes, int most);

    const Layout& layout_;
    Work& work_;
    std::vector<int> steps_;
    std::vector<Square> met_;
};

} // namespace skn::solver
