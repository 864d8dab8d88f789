#include "rating/eye.hpp"

#include <utility>

namespace skn::rating {

using namespace solver;

Eye::Eye(const Task& task, Work& work) : task_(task), work_(work) {
    if (StepTable::suits(task))
        assignment_.emplace(table_.emplace(task, memory_, work));
}

void Eye::lookAt(const Position& position) {
    considered_ = noSquare;
    if (assignment_)
        assignment_->assign(position, work_);
    else
        nearestGoals_ = task_.distanceOf(position.boxes);
}

void Eye::follow(Square from, Square to, int side) {
    considered_ = noSquare;
    if (assignment_)
        assignment_->move(from, table_->stanceAt(to, side), work_);
    else
        nearestGoals_ += changeBy(from, to, side);
}

int Eye::distance() const {
    return assignment_ ? assignment_->steps() : nearestGoals_;
}

int Eye::changeBy(Square from, Square to, int side) {
    if (!assignment_)
        return task_.distances[to] - task_.distances[from];
    if (std::exchange(considered_, from) != from)
        assignment_->consider(from);
    work_ += table_->targetCount() / 4;
    return assignment_->changeIfMovedTo(to, side);
}

} // namespace skn::rating
