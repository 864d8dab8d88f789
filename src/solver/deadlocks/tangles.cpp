#include "solver/deadlocks/tangles.hpp"

#include "solver/deadlocks/freezing.hpp"

namespace skn::solver {

TangleTest::TangleTest(const Course& course, Patterns& patterns, Budget& budget)
    : course_(course), patterns_(patterns), budget_(budget), finder_(course.layout),
      recurrences_(course.layout, budget), met_(course.layout, budget), open_(&budget) {}

SquareSet TangleTest::tangleOf(Position position) {
    const Layout& layout = course_.layout;
    SquareSet& boxes = position.boxes;
    boxes -= course_.targets;
    for (bool freed = true; freed && !boxes.isEmpty();) {
        freed = false;
        SquareSet reach = layout.reachOf(position);
        // First all at once, by flooding back from the targets. That overlooks a box which blocks the man's
        // own way round it.
        SquareSet able = layout.none();
        SquareSet track = course_.targets & reach;
        const SquareSet shutIn = course_.targets - reach;
        for (SquareSet before = layout.none(); !(track == before); ++work_) {
            before = track;
            for (int side = 0; side < 4; ++side) {
                const int offset = layout.offset(side);
                const SquareSet from = course_.way == Way::Forwards
                                           ? (track | shutIn).shifted(offset) & reach.shifted(-offset)
                                           : (track & reach.shifted(-offset)).shifted(-offset);
                able |= from & boxes;
                track |= from & (reach | boxes);
            }
        }
        // Then each of those exactly.
        for (const Square box : able) {
            work_ += 6;
            if (std::ranges::any_of(finder_.tripsOf(course_.way, box, boxes, reach, course_.live),
                                    [&](Stop stop) { return course_.targets.has(stop.square); })) {
                boxes.remove(box);
                reach = layout.reachOf(position);
                freed = true;
            }
        }
    }
    return boxes;
}

bool TangleTest::isLost(const Position& tangle) {
    const int mostPositions =
        std::min(4 * recurrences_.note({tangle.boxes, course_.layout.reachOf(tangle).first()}), 20000);
    if (tangle.boxes.isEmpty() || mostPositions < 16 || !cannotBeFreed(tangle, mostPositions))
        return false;
    // The fewer boxes a pattern has, the more positions it rules out.
    const int needed = met_.size();
    Position least = tangle;
    for (const Square box : tangle.boxes)
        if (const Position fewer{least.boxes.without(box), tangle.man}; cannotBeFreed(fewer, 2 * needed + 16))
            least = fewer;
    patterns_.add({least.boxes, course_.layout.reachOf(least), course_.layout.none()});
    return true;
}

bool TangleTest::cannotBeFreed(const Position& tangle, int mostPositions) {
    const Layout& layout = course_.layout;
    met_.clear();
    open_.assign(1, {0, met_.insert({tangle.boxes, layout.reachOf(tangle).first()}).first});
    for (int tried = 0; !open_.empty(); ++tried) {
        budget_.check();
        std::ranges::pop_heap(open_);
        Position position = met_.at(open_.back().second);
        open_.pop_back();
        const SquareSet left = tangleOf(position);
        if (left.isEmpty() || tried == mostPositions)
            return false;
        const bool shrunk = !(left == position.boxes);
        position.boxes = left;
        const SquareSet reach = layout.reachOf(position);
        if (shrunk && !met_.insert({left, reach.first()}).second)
            continue;
        for (int side = 0; side < 4; ++side) {
            for (const Square box :
                 movableBoxes(layout, course_.way, side, position.boxes, reach, course_.live)) {
                const Square to = box + stepOf(layout, course_.way, side);
                Position next{position.boxes, to + layout.offset(side)};
                next.boxes.move(box, to);
                work_ += 2;
                if (freezesOffTarget(course_, next.boxes, to) ||
                    patterns_.matchAt(next, to, Patterns::OfBoxesAlone))
                    continue;
                const SquareSet after = layout.reachOf(next);
                if (const auto [id, isNew] = met_.insert({next.boxes, after.first()}); isNew) {
                    open_.emplace_back(after.count() - SquareSet::mostSquares * left.count(), id);
                    std::ranges::push_heap(open_);
                }
            }
        }
    }
    return true;
}

} // namespace skn::solver
