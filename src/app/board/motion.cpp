#include "app/board/motion.hpp"

#include <cassert>

namespace skn {

void Motion::reset(Board board) {
    *this = {};
    board_ = std::move(board);
}

void Motion::start(std::vector<Step> steps) {
    assert(!isMoving());
    steps_ = std::move(steps);
    done_ = 0;
}

// During a glide the board shows the position after its move. So a move is made as it begins, and undone as
// it ends.
QRect Motion::advanceTo(double steps) {
    QRect changed;
    for (; isMoving(); ++done_) {
        const Step step = steps_[done_];
        if (!glide_ && !step.backwards)
            board_.step(step.move.direction);
        changed |= areaOfMove(board_, step.move, {1, 1});
        if (const double progress = steps - static_cast<double>(done_); progress < 1) {
            glide_ = {step.move, step.backwards ? 1 - progress : progress};
            break;
        }
        if (step.backwards)
            board_.undo(step.move);
        pose_ = {step.move.direction, step.move.push && !step.backwards};
        glide_.reset();
    }
    return changed;
}

QRect Motion::rest(const Skin& skin) {
    pose_ = {skin.indices[Slot::Man] ? std::nullopt : pose_.facing};
    return board_.man() ? areaOf(*board_.man(), {1, 1}) : QRect();
}

} // namespace skn
