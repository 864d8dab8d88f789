#include "solver/deadlocks/corrals.hpp"

namespace skn::solver {

CorralTest::CorralTest(const Task& task, Patterns& patterns, Memory& memory, std::size_t mostBytes,
                       Work& work)
    : task_(task), patterns_(patterns), work_(work),
      mostPositions_(mostPositionsOfProof(task.layout, mostBytes / 2)), recurrences_(memory, mostBytes / 2),
      met_(task.layout, memory), open_(&memory) {}

bool CorralTest::isClosed(const Position& position, const SquareSet& reach, const SquareSet& near) {
    const Layout& layout = task_.layout;
    const SquareSet shutOut = layout.floor() - position.boxes - reach;
    for (SquareSet left = shutOut & near; !left.isEmpty();) {
        work_ += 4 * layout.floodWork();
        SquareSet inside = layout.regionOf(left.first(), shutOut);
        left -= inside;
        // First the fence alone, which recurs most often; then with the boxes that may hold it in place.
        const SquareSet fence = layout.around(inside) & position.boxes;
        if (tryCorral({fence, position.man}, inside))
            return true;
        for (const Square square : (layout.around(fence) & shutOut) - inside)
            if (!inside.has(square))
                layout.flood(inside, square, shutOut);
        SquareSet wider = layout.around(inside) & position.boxes;
        wider |= layout.around(wider) & position.boxes;
        if (wider != fence && tryCorral({wider, position.man}, inside))
            return true;
    }
    return false;
}

bool CorralTest::tryCorral(const Position& fence, const SquareSet& inside) {
    const int count = recurrences_.note(fence.boxes.hash(inside.first()));
    // Most corrals open within a few dozen positions. Each time that one comes up again pays for some more.
    const Effort effort{std::min(50 + 12 * std::min(count, mostPositions_), mostPositions_), count > 1};
    if (count == 0 || !isLost(fence, inside, effort))
        return false;
    learn(fence, inside, {2 * met_.size() + 32, effort.goesOnInside});
    return true;
}

// The fewer boxes a pattern has, the more positions it rules out.
void CorralTest::learn(Position fence, const SquareSet& inside, Effort effort) {
    const Work end = work_ + mostWorkOfStep;
    for (const Square box : SquareSet(fence.boxes))
        if (const Position fewer{fence.boxes.without(box), fence.man};
            work_ < end && isLost(fewer, inside, effort))
            fence = fewer;
    patterns_.add({fence.boxes, task_.layout.reachOf(fence), inside & task_.targets});
}

bool CorralTest::isLost(const Position& fence, const SquareSet& inside, Effort effort) {
    const Layout& layout = task_.layout;
    const SquareSet shutIn = inside & task_.targets;
    const SquareSet kept = inside | fence.boxes;
    // A box that is left out may fill a target inside, but only once the man can get in.
    const bool endsAtEntry = !shutIn.isEmpty() || !effort.goesOnInside;
    bool hasEnded = false;
    // Those with the fewest boxes come first.
    const auto meet = [&](Position position, int boxes) {
        work_ += 2 * layout.floodWork();
        const SquareSet reach = layout.reachOf(position);
        hasEnded = (endsAtEntry && reach.meets(inside)) ||
                   (position.boxes.isWithin(task_.targets) && shutIn.isWithin(position.boxes));
        position.man = reach.first();
        if (const auto [id, isNew] = met_.insert(position); isNew) {
            open_.emplace_back(-boxes, id);
            std::ranges::push_heap(open_);
        }
    };
    met_.clear();
    open_.clear();
    meet(fence, 0);
    while (!hasEnded && !open_.empty() && met_.size() <= effort.mostPositions) {
        work_ += 3 * layout.floodWork();
        std::ranges::pop_heap(open_);
        const Position position = met_.at(open_.back().second);
        const int boxes = -open_.back().first;
        open_.pop_back();
        task_.forEachStep(position.boxes, layout.reachOf(position), position.boxes,
                          [&](Square from, Square to, int side) {
                              if (hasEnded)
                                  return;
                              Position next = task_.after(position.boxes, from, to, side);
                              if (task_.freezesOffTarget(next.boxes, to) ||
                                  patterns_.matchAt(next, to, Patterns::OfBoxesAlone))
                                  return;
                              if (!kept.has(to))
                                  next.boxes.remove(to);
                              meet(next, kept.has(to) ? boxes : boxes - 1);
                          });
    }
    return !hasEnded && open_.empty();
}

namespace {

/// Whether every push of these boxes that could come first goes inwards and can be made now.
bool opensOnlyInwards(const Task& task, const SquareSet& fence, const SquareSet& inside,
                      const SquareSet& reach) {
    const Layout& layout = task.layout;
    const SquareSet outside = layout.floor() - inside - fence;
    for (const Square box : fence) {
        for (int side = 0; side < 4; ++side) {
            const Square man = layout.next(box, side);
            const Square to = layout.next(box, oppositeSide(side));
            if (outside.has(man) && task.live.has(to) && !fence.has(to) &&
                !(reach.has(man) && inside.has(to)))
                return false;
        }
    }
    return true;
}

} // namespace

SquareSet boxesToTry(const Task& task, const SquareSet& boxes, const SquareSet& reach, Work& work) {
    const Layout& layout = task.layout;
    const SquareSet shutOut = layout.floor() - boxes - reach;
    if (task.way == Way::Backwards || shutOut.isEmpty())
        return boxes;
    // Boxes that the man cannot touch join the corrals around them into one.
    const SquareSet beyond = layout.floor() - reach - (layout.around(reach) & boxes);
    SquareSet best = boxes;
    const auto consider = [&](const SquareSet& inside) {
        work += 2 * layout.floodWork();
        const SquareSet fence = (layout.around(inside) | inside) & boxes;
        const bool mustOpen = !fence.isWithin(task.targets) || (inside - boxes).meets(task.targets);
        if (mustOpen && opensOnlyInwards(task, fence, inside, reach) && fence.count() < best.count())
            best = fence;
    };
    for (SquareSet left = shutOut; !left.isEmpty();) {
        const SquareSet inside = layout.regionOf(left.first(), beyond);
        left -= inside;
        consider(inside);
        if (inside == beyond)
            return best;
    }
    consider(beyond);
    return best;
}

} // namespace skn::solver
