#include "core/play.hpp"

#include "sokoban/deadlocks.hpp"
#include "sokoban/push_plan.hpp"
#include "solver/lost_position_check.hpp"

namespace skn {

Board Play::start() const {
    Play undone = *this;
    undone.undo(score().moves);
    return undone.board_;
}

std::vector<std::string> Play::problems() const {
    return facts_->fault.empty() ? board_.problems() : std::vector{facts_->fault};
}

std::optional<Move> Play::step(Direction direction) {
    // First, so that running out of memory changes nothing either.
    history_.emplace_back();
    const std::optional<Move> move = board_.step(direction);
    if (move)
        history_.back() = *move;
    else
        history_.pop_back();
    pushes_ += move && move->push ? 1 : 0;
    return move;
}

bool Play::undo(int moves) {
    if (moves < 0 || moves > score().moves)
        return false;
    for (; moves > 0; --moves) {
        board_.undo(history_.back());
        pushes_ -= history_.back().push ? 1 : 0;
        history_.pop_back();
    }
    return true;
}

std::string Play::lurdOf(std::span<const Direction> route) const {
    Board board = board_;
    Moves moves;
    moves.reserve(route.size());
    for (const Direction direction : route)
        moves.push_back(*board.step(direction));
    return toLurd(moves);
}

std::optional<std::string> Play::walkPath(Cell target) const {
    const std::optional<Route> route =
        board_.man() && board_.isFree(target) ? walkTo(board_, target) : std::nullopt;
    return route ? std::optional(lurdOf(*route)) : std::nullopt;
}

std::optional<std::string> Play::pushPath(Cell box, Cell target) const {
    if (!board_.man() || !board_.hasBox(box) || !board_.isFloor(target))
        return std::nullopt;
    if (box == target)
        return "";
    const Route route = PushPlan(board_, box).routeTo(target);
    return route.empty() ? std::nullopt : std::optional(lurdOf(route));
}

std::vector<Cell> Play::lostBoxes() const {
    // With more boxes than goals, a stuck box may be one that is not needed.
    if (!board_.problems().empty() || board_.allBoxesOnGoals())
        return {};
    const std::vector<Cell> stuck = StuckBoxFinder(board_).stuckBoxes(board_);
    return stuck.empty() ? LostPositionCheck(board_).lostBoxes(board_) : stuck;
}

} // namespace skn
