#include "sokoban/push_plan.hpp"

#include "sokoban/cuts.hpp"

#include <algorithm>
#include <cassert>
#include <tuple>

namespace skn {

PushPlan::PushPlan(Board board, Cell box)
    : board_(std::move(board)), box_(box), ways_(board_.width(), board_.height()) {
    assert(board_.hasBox(box));
    const Grid<bool> open = floodFill(board_.width(), board_.height(), {box},
                                      [&](Cell cell, Direction) { return board_.isFree(cell); });
    const Grid<bool> walkable = walkableCells(board_);
    const SquareGrid squares(open);
    Cuts cuts(squares);
    cuts.cover(squares.all(), squares.squareOf(box));

    std::vector<State> queue;
    for (const Direction push : allDirections)
        if (walkable.valueAt(box - push) && open.valueAt(box + push))
            offer({box + push, push}, {.pushes = 1}, queue);
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const State state = queue[next];
        const Way way = wayTo(state);
        for (const Direction push : allDirections) {
            if (!open.valueAt(state.cell + push) || !open.valueAt(state.cell - push) ||
                !cuts.connects(squares.squareOf(state.cell), opposite(state.pushed), opposite(push)))
                continue;
            const int turns = way.turns + (push == state.pushed ? 0 : 1);
            offer({state.cell + push, push}, {way.pushes + 1, turns, state.pushed}, queue);
        }
    }
}

void PushPlan::offer(State state, Way way, std::vector<State>& queue) {
    Way& known = wayTo(state);
    if (known.pushes == 0)
        queue.push_back(state);
    if (known.pushes == 0 || (way.pushes == known.pushes && way.turns < known.turns))
        known = way;
}

Grid<bool> PushPlan::targets() const {
    Grid<bool> targets(ways_.width(), ways_.height());
    const auto isReached = [](const auto& ways) {
        return std::ranges::any_of(ways, [](const Way& way) { return way.pushes > 0; });
    };
    for (const Cell cell : ways_.cellsWhere(isReached))
        targets[cell] = cell != box_;
    return targets;
}

Route PushPlan::pushesTo(Cell target) const {
    if (!ways_.contains(target) || target == box_)
        return {};
    const std::array<Way, 4>& ways = ways_[target];
    const Way& best = *std::ranges::min_element(
        ways, {}, [](const Way& way) { return std::tuple(way.pushes == 0, way.pushes, way.turns); });
    Route pushes(best.pushes);
    State state{target, allDirections[&best - ways.data()]};
    for (Direction& push : pushes) {
        push = state.pushed;
        state = {state.cell - push, ways_[state.cell][static_cast<std::size_t>(push)].pushedBefore};
    }
    std::ranges::reverse(pushes);
    return pushes;
}

std::vector<Cell> PushPlan::trackTo(Cell target) const {
    std::vector<Cell> track;
    for (const Direction push : pushesTo(target))
        track.push_back((track.empty() ? box_ : track.back()) + push);
    return track;
}

Route PushPlan::routeTo(Cell target) const {
    Route route;
    Board board = board_;
    Cell box = box_;
    for (const Direction push : pushesTo(target)) {
        Route steps = walkTo(board, box - push).value();
        steps.push_back(push);
        for (const Direction direction : steps)
            board.step(direction);
        route.insert(route.end(), steps.begin(), steps.end());
        box = box + push;
    }
    return route;
}

} // namespace skn
