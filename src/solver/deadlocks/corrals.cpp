#include "solver/deadlocks/corrals.hpp"

#include "solver/deadlocks/freezing.hpp"

namespace skn::solver {

CorralTest::CorralTest(const Course& course, Patterns& patterns, Budget& budget)
    : course_(course), patterns_(patterns), budget_(budget), recurrences_(course.layout, budget),
      met_(course.layout, budget) {}

bool CorralTest::isClosed(const Position& position, const SquareSet& reach, const SquareSet& near) {
    const Layout& layout = course_.layout;
    const SquareSet shutOut = layout.floor() - position.boxes - reach;
    for (SquareSet left = shutOut & near; !left.isEmpty();) {
        const SquareSet inside = layout.regionOf(left.first(), shutOut);
        left -= inside;
        // First the fence alone, which recurs most often; then with the boxes that may hold it in place.
        SquareSet fence = layout.around(inside) & position.boxes;
        if (tryCorral({fence, position.man}, inside))
            return true;
        const SquareSet behind = layout.around(fence) & shutOut;
        SquareSet wider = inside;
        for (const Square square : behind)
            if (!wider.has(square))
                wider |= layout.regionOf(square, shutOut);
        fence = layout.around(wider) & position.boxes;
        fence |= layout.around(fence) & position.boxes;
        if (tryCorral({fence, position.man}, wider))
            return true;
    }
    return false;
}

bool CorralTest::tryCorral(const Position& fence, const SquareSet& inside) {
    // The key holds the man's region and the corral, in the place of a square.
    const int count =
        recurrences_.note({fence.boxes, course_.layout.reachOf(fence).first() << 16 | inside.first()});
    const Effort effort{std::min(50 + 16 * count, 20'000), count > 1};
    if (count == 0 || !isLost(fence, inside, effort))
        return false;
    learn(fence, inside, {2 * met_.size() + 32, effort.goesOnInside});
    return true;
}

// The fewer boxes a pattern has, the more positions it rules out.
void CorralTest::learn(Position fence, const SquareSet& inside, Effort effort) {

    for (const Square box : SquareSet(fence.boxes))
        if (const Position fewer{fence.boxes.without(box), fence.man}; isLost(fewer, inside, effort))
            fence = fewer;
    patterns_.add({fence.boxes, course_.layout.reachOf(fence), inside & course_.targets});
}

bool CorralTest::isLost(const Position& fence, const SquareSet& inside, Effort effort) {
    const Layout& layout = course_.layout;
    const SquareSet shutIn = inside & course_.targets;
    const SquareSet kept = inside | fence.boxes;
    // A box that is left out may fill a target inside, but only once the man can get in.
    const bool endsAtEntry = !shutIn.isEmpty() || !effort.goesOnInside;
    // Says whether the position ends the search. Those with the fewest boxes come first.
    const auto meet = [&](const Position& position) {
        ++work_;
        const SquareSet reach = layout.reachOf(position);
        if ((endsAtEntry && reach.meets(inside)) ||
            (position.boxes.isWithin(course_.targets) && shutIn.isWithin(position.boxes)))
            return true;
        if (const auto [id, isNew] = met_.insert({position.boxes, reach.first()}); isNew) {
            open_.emplace_back(-position.boxes.count(), id);
            std::ranges::push_heap(open_);
        }
        return false;
    };
    met_.clear();
    open_.clear();
    if (meet(fence))
        return false;
    while (!open_.empty() && met_.size() <= effort.mostPositions) {
        if (met_.size() > 256)
            budget_.check();
        std::ranges::pop_heap(open_);
        const Position position = met_.at(open_.back().second);
        open_.pop_back();
        const SquareSet reach = layout.reachOf(position);
        for (int side = 0; side < 4; ++side) {
            for (const Square box :
                 movableBoxes(layout, course_.way, side, position.boxes, reach, course_.live)) {
                const Square to = box + stepOf(layout, course_.way, side);
                Position next{position.boxes, to + layout.offset(side)};
                next.boxes.move(box, to);
                if (freezesOffTarget(course_, next.boxes, to) ||
                    patterns_.matchAt(next, to, Patterns::OfBoxesAlone))
                    continue;
                if (!kept.has(to))
                    next.boxes.remove(to);
                if (meet(next))
                    return false;
            }
        }
    }
    return open_.empty();
}

namespace {

/// Whether every push of these boxes that could come first goes inwards and can be made now.
bool opensOnlyInwards(const Course& course, const SquareSet& fence, const SquareSet& inside,
                      const SquareSet& reach) {
    const Layout& layout = course.layout;
    const SquareSet outside = layout.floor() - inside - fence;
    for (int side = 0; side < 4; ++side) {
        const SquareSet inTime = movableBoxes(layout, Way::Forwards, side, fence, outside, course.live);
        if (!inTime.isWithin(movableBoxes(layout, Way::Forwards, side, fence, reach, inside)))
            return false;
    }
    return true;
}

} // namespace

SquareSet boxesToTry(const Course& course, const SquareSet& boxes, const SquareSet& reach) {
    const Layout& layout = course.layout;
    const SquareSet shutOut = layout.floor() - boxes - reach;
    if (course.way == Way::Backwards || shutOut.isEmpty())
        return boxes;
    // Boxes that the man cannot touch join the corrals around them into one.
    const SquareSet touched = layout.around(reach) & boxes;
    const SquareSet beyond = layout.floor() - reach - touched;
    SquareSet best = boxes;
    const auto consider = [&](const SquareSet& inside) {
        const SquareSet fence = (layout.around(inside) | inside) & boxes;
        const bool mustOpen = !fence.isWithin(course.targets) || (inside - boxes).meets(course.targets);
        if (mustOpen && fence.count() < best.count() && opensOnlyInwards(course, fence, inside, reach))
            best = fence;
    };
    for (SquareSet left = shutOut; !left.isEmpty();) {
        const SquareSet inside = layout.regionOf(left.first(), beyond);
        left -= inside;
        consider(inside);
    }
    consider(beyond);
    return best;
}

} // namespace skn::solver
