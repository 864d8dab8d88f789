#pragma once

#include "solver/workshop.hpp"

namespace skn::solver {

/// A lower bound on the pushes that is a sum over the boxes. With any prices for the targets, each box owes
/// at least the least of its steps to a target plus that target's price, and each price is paid back once.
/// With the prices of the start's cheapest assignment, the bound is as high there as that assignment. A push
/// that does not lower it by one is waste.
class Potential {
public:
    /// Without a table, all prices are 0.
    Potential(const Task& task, const StepTable* table, Work& work);

    int atStart() const { return atStart_; }
    /// What a box owes while the man is on this side of it.
    int of(Square box, int side) const { return owed_[4 * box + side]; }
    /// How much a push from that side adds to the pushes so far plus the bound.
    int wasteOf(Square from, Square to, int side) const { return 1 + of(to, side) - of(from, side); }

private:
    std::vector<int> owed_;
    int atStart_ = 0;
};

} // namespace skn::solver
