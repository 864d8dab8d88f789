#pragma once

#include "solver/lanes/lane.hpp"

namespace skn::solver {

/// Searches breadth first, a step of a box at a time.
class BreadthLane : public Lane {
public:
    BreadthLane(const Task& task, Memory& memory);

    State step(Workshop& shop) override;
    const PositionTable* positions() const override { return &met_; }
    Path bestPath() const override { return met_.pathTo(end_); }

private:
    const Task& task_;
    PositionTable met_;
    PositionTable::Id next_ = 0; ///< Positions are expanded in the order of their numbers.
    PositionTable::Id end_ = PositionTable::none;
};

} // namespace skn::solver
