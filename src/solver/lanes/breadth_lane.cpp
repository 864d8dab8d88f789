#include "solver/lanes/breadth_lane.hpp"

namespace skn::solver {

BreadthLane::BreadthLane(const Task& task, Memory& memory) : task_(task), met_(task.layout, memory) {
    for (const Position& start : task.starts)
        met_.insert({start.boxes, task.layout.reachOf(start).first()});
}

Lane::State BreadthLane::step(Workshop& shop) {
    if (next_ == met_.size())
        return State::Exhausted;
    const Layout& layout = task_.layout;
    const PositionTable::Id id = next_++;
    const Position position = met_.at(id);
    const SquareSet reach = layout.reachOf(position);
    if (task_.isFinished(position.boxes, reach)) {
        end_ = id;
        return State::Solved;
    }
    Pruner& pruner = shop.pruner(task_.way);
    shop.work += 3 * layout.floodWork();
    task_.forEachStep(position.boxes, reach, boxesToTry(task_, position.boxes, reach, shop.work),
                      [&](Square from, Square to, int side) {
                          Position next = task_.after(position.boxes, from, to, side);
                          if (pruner.isPlainlyLost(next, to))
                              return;
                          next.man = layout.reachOf(next).first();
                          met_.insert(next, id);
                          shop.work += 10 + layout.floodWork();
                      });
    return State::Running;
}

} // namespace skn::solver
