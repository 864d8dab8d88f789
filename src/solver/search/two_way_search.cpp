#include "solver/search/two_way_search.hpp"

namespace skn::solver {

TwoWaySearch::TwoWaySearch(SearchPruner& forwards, SearchPruner& backwards, Budget& budget)
    : ends_{{{forwards, {forwards.course().layout, budget}},
             {backwards, {backwards.course().layout, budget}}}} {
    for (End& end : ends_)
        for (const Position& start : end.pruner.course().starts)
            end.met.insert({start.boxes, forwards.course().layout.reachOf(start).first()});
}

Search::State TwoWaySearch::step(std::int64_t& work) {
    // Either end alone is a complete search, so if one runs dry without a meeting, there is no solution.
    End& end = ends_[ends_[0].waiting() <= ends_[1].waiting() ? 0 : 1];
    if (end.waiting() == 0)
        return State::Exhausted;
    const Course& course = end.pruner.course();
    const Layout& layout = course.layout;
    const PositionTable::Id id = end.next++;
    const Position position = end.met.at(id);
    const SquareSet reach = layout.reachOf(position);
    const SquareSet movable = boxesToTry(course, position.boxes, reach);
    work += 4;
    for (int side = 0; side < 4; ++side) {
        for (const Square box :
             movableBoxes(layout, course.way, side, position.boxes, reach, course.live) & movable) {
            const Square to = box + stepOf(layout, course.way, side);
            Position next{position.boxes, to + layout.offset(side)};
            next.boxes.move(box, to);
            work += 2;
            if (end.pruner.isPlainlyLost(next, to))
                continue;
            next.man = layout.reachOf(next).first();
            if (meet(end, next, id) == State::Solved)
                return State::Solved;
        }
    }
    return State::Running;
}

Search::State TwoWaySearch::meet(End& end, const Position& position, PositionTable::Id parent) {
    const End& other = ends_[&end == ends_.data() ? 1 : 0];
    if (!end.met.insert(position, parent).second || other.met.find(position) == PositionTable::none)
        return State::Running;
    std::vector<Position> path = ends_[0].met.pathFrom(ends_[0].met.find(position));
    std::ranges::reverse(path);
    const std::vector<Position> rest = ends_[1].met.pathFrom(ends_[1].met.find(position));
    path.insert(path.end(), rest.begin() + 1, rest.end());
    return solvedBy(std::move(path));
}

} // namespace skn::solver
