#pragma once

#include "solver/workshop.hpp"

namespace skn::test {

/// Asks every test for lost positions, the dear ones too.
inline bool anyTestFires(solver::Pruner& pruner, const solver::Position& position) {
    return pruner.isLost(position, pruner.task().layout.reachOf(position)) ||
           pruner.tangles().isLost({pruner.tangles().tangleOf(position), position.man});
}

/// One worker's tools for a level.
struct Bench {
    explicit Bench(const Board& board) : layout(solver::Layout::of(board).value()) {}

    solver::Layout layout;
    solver::Memory memory;
    solver::Workshops workshops{layout, 2, memory, std::size_t{64} << 20};
    solver::Workshop& shop = workshops.of(0);
};

} // namespace skn::test
