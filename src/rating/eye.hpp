#pragma once

#include "solver/assignment.hpp"

namespace skn::rating {

/// How far the boxes seem to be from the goals, to one who overlooks that they are in each other's way.
class Eye {
public:
    Eye(const solver::Task& task, solver::Work& work);

    void lookAt(const solver::Position& position);
    /// Follows a push from the position that it has looked at.
    void follow(Square from, Square to, int side);
    /// No solution has fewer pushes.
    int distance() const;
    bool seesNoWay() const { return distance() >= solver::StepTable::impossible; }
    /// By how much a push would change distance().
    int changeBy(Square from, Square to, int side);

private:
    const solver::Task& task_;
    solver::Work& work_;
    solver::Memory memory_;
    /// A level with hundreds of boxes has neither. Then each box is judged by its nearest goal.
    std::optional<solver::StepTable> table_;
    std::optional<solver::Assignment> assignment_;
    int nearestGoals_ = 0;
    Square considered_ = noSquare;
};

} // namespace skn::rating
