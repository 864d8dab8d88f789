#pragma once

#include "solver/budget.hpp"
#include "solver/course.hpp"

namespace skn::solver {

/// A lower bound on the pushes that are left: the cheapest way to give each box a goal of its own, if no box
/// were in another's way (the Hungarian method).
class PushBound {
public:
    static constexpr int impossible = 1 << 18;

    PushBound(const Course& course, Budget& budget);

    /// At least `impossible` if the boxes cannot all be given a goal.
    int of(const SquareSet& boxes);
    /// The same after one of those boxes has moved. It repairs the last assignment, which costs one row and
    /// not all.
    int after(Square from, Square to);

private:
    /// Rows are boxes and columns are goals, from 1. Column 0 is where a row waits for its goal.
    struct Assignment {
        std::vector<Square> squares;
        std::vector<int> rowPrices;
        std::vector<int> columnPrices;
        std::vector<int> rowOfColumn;
    };

    int cost(Square square, int column) const { return distances_[square * size_ + column - 1]; }
    void assign(Assignment& assignment, int row);
    int total(const Assignment& assignment) const;

    const Budget& budget_;
    int size_;
    Vector<int> distances_;
    Assignment whole_;
    Assignment changed_;
    std::vector<int> slack_;
    std::vector<int> cameFrom_;
    std::vector<char> visited_;
};

} // namespace skn::solver
