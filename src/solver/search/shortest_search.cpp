#include "solver/search/shortest_search.hpp"

namespace skn::solver {

ShortestSearch::ShortestSearch(SearchPruner& forwards, Metric metric, Budget& budget)
    : pruner_(forwards), course_(forwards.course()), metric_(metric), bound_(course_, budget),
      positions_(course_.layout, budget), costs_(&budget), open_(&budget), walks_(course_.layout.size()) {
    const Layout& layout = course_.layout;
    if (metric == Metric::Moves)
        measureWalks(layout.start());
    for (const Position& start : course_.starts) {
        const Square pushedTo = (start.boxes - layout.start().boxes).first();
        // Where moves count, so does the man's very square.
        offer({start.boxes, metric == Metric::Moves ? start.man : layout.reachOf(start).first()},
              PositionTable::none, pushedTo == noSquare ? 0 : 1 + walks_[2 * start.man - pushedTo],
              [] { return 0; });
    }
}

void ShortestSearch::offer(const Position& position, PositionTable::Id parent, int cost,
                           const std::function<int()>& bound) {
    const auto [id, isNew] = positions_.insert(position, parent);
    if (isNew)
        costs_.push_back(cost);
    else if (cost >= costs_[id])
        return;
    costs_[id] = cost;
    positions_.setParent(id, parent);
    if (const int left = bound(); left < PushBound::impossible) {
        open_.push_back({cost + left, cost, id});
        std::push_heap(open_.begin(), open_.end());
    }
}

void ShortestSearch::measureWalks(const Position& position) {
    const Layout& layout = course_.layout;
    SquareSet unseen = layout.floor() - position.boxes;
    SquareSet ring = layout.none().with(position.man);
    for (int steps = 0; !ring.isEmpty(); ++steps) {
        for (const Square square : ring)
            walks_[square] = steps;
        unseen -= ring;
        ring = layout.around(ring) & unseen;
    }
}

Search::State ShortestSearch::step(std::int64_t& work) {
    if (open_.empty())
        return State::Exhausted;
    std::pop_heap(open_.begin(), open_.end());
    const Entry entry = open_.back();
    open_.pop_back();
    ++work;
    if (entry.cost > costs_[entry.id])
        return State::Running;
    const Layout& layout = course_.layout;
    const Position position = positions_.at(entry.id);
    const SquareSet reach = layout.reachOf(position);
    if (course_.isFinished(position.boxes, reach)) {
        std::vector<Position> path = positions_.pathFrom(entry.id);
        std::ranges::reverse(path);
        return solvedBy(std::move(path));
    }
    const PositionTable::Id parent = positions_.parentOf(entry.id);
    if (pruner_.isLost(position, reach,
                       parent == PositionTable::none
                           ? noSquare
                           : (position.boxes - positions_.at(parent).boxes).first()))
        return State::Running;
    work += 20 * position.boxes.count();
    bound_.of(position.boxes);
    if (metric_ == Metric::Moves)
        measureWalks(position);
    // Opening a corral first costs no push, but may cost a walk.
    const SquareSet movable =
        metric_ == Metric::Pushes ? boxesToTry(course_, position.boxes, reach) : position.boxes;
    for (int side = 0; side < 4; ++side) {
        for (const Square box :
             movableBoxes(layout, Way::Forwards, side, position.boxes, reach, course_.live) & movable) {
            const Square to = box - layout.offset(side);
            Position next{position.boxes, box};
            next.boxes.move(box, to);
            if (pruner_.isPlainlyLost(next, to))
                continue;
            if (metric_ == Metric::Pushes)
                next.man = layout.reachOf(next).first();
            offer(next, entry.id, entry.cost + 1 + walks_[box + layout.offset(side)],
                  [&] { return bound_.after(box, to); });
        }
    }
    return State::Running;
}

} // namespace skn::solver
