#include "game/pull_plan.hpp"

#include "sokoban/cuts.hpp"
#include "sokoban/walks.hpp"

#include <algorithm>
#include <queue>

namespace skn {

PullPlan::PullPlan(const ReverseGame& game, Cell box)
    : game_(game), box_(box), arrivals_(game.board().width(), game.board().height()) {
    const Board& board = game.board();
    const Grid<bool> open = floodFill(board.width(), board.height(), {box},
                                      [&](Cell cell, Direction) { return board.isFree(cell); });
    const SquareGrid squares(open);
    Cuts cuts(squares);
    cuts.cover(squares.all(), squares.squareOf(box));
    std::queue<std::pair<Cell, Direction>> queue;
    // A pull needs room for the box, and for the man beyond it.
    const auto pull = [&](Cell from, Direction way, Arrival arrival) {
        const Cell to = from + way;
        if (open.valueAt(to + way) && arrivals_[to][static_cast<std::size_t>(way)].pulls == 0) {
            arrivals_[to][static_cast<std::size_t>(way)] = arrival;
            queue.emplace(to, way);
        }
    };
    const Grid<bool> beside = game.canJump() ? open : walkableCells(board);
    for (const Direction way : allDirections)
        if (beside.valueAt(box + way))
            pull(box, way, {1});
    for (; !queue.empty(); queue.pop()) {
        const auto [cell, last] = queue.front();
        const int pulls = arrivals_[cell][static_cast<std::size_t>(last)].pulls;
        for (const Direction way : allDirections)
            if (open.valueAt(cell + way) && (way == last || cuts.connects(squares.squareOf(cell), last, way)))
                pull(cell, way, {pulls + 1, last});
    }
}

Grid<bool> PullPlan::targets() const {
    Grid<bool> targets(arrivals_.width(), arrivals_.height());
    const auto isReached = [](const std::array<Arrival, 4>& ways) {
        return std::ranges::any_of(ways, [](Arrival way) { return way.pulls > 0; });
    };
    for (const Cell cell : arrivals_.cellsWhere(isReached))
        targets[cell] = cell != box_;
    return targets;
}

std::vector<Direction> PullPlan::pullsTo(Cell target) const {
    const std::array<Arrival, 4> ways = arrivals_.valueAt(target);
    const auto best =
        std::ranges::min_element(ways, {}, [](Arrival way) { return std::pair(way.pulls == 0, way.pulls); });
    std::vector<Direction> pulls(target == box_ ? 0 : best->pulls);
    auto way = static_cast<Direction>(best - ways.begin());
    for (auto pull = pulls.rbegin(); pull != pulls.rend(); ++pull) {
        *pull = way;
        way = arrivals_[target][static_cast<std::size_t>(way)].pulledBefore;
        target = target - *pull;
    }
    return pulls;
}

std::vector<Cell> PullPlan::trackTo(Cell target) const {
    std::vector<Cell> track;
    for (const Direction way : pullsTo(target))
        track.push_back((track.empty() ? box_ : track.back()) + way);
    return track;
}

PullPlan::Way PullPlan::wayTo(Cell target) const {
    const std::vector<Direction> pulls = pullsTo(target);
    ReverseGame game = game_;
    Way way;
    if (const Cell grip = box_ + pulls.front(); !walkTo(game.board(), grip) && game.jumpTo(grip))
        way.jump = grip;
    Cell box = box_;
    for (const Direction pull : pulls) {
        box = box + pull;
        const Route walk = walkTo(game.board(), box).value();
        for (const Direction step : walk)
            way.moves.push_back(game.step(step, false).value());
        way.moves.push_back(game.step(pull, true).value());
    }
    return way;
}

} // namespace skn
