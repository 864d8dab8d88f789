#include "solver/deadlocks/tangles.hpp"

namespace skn::solver {

TangleTest::TangleTest(const Task& task, Patterns& patterns, Memory& memory, std::size_t mostBytes,
                       Work& work)
    : task_(task), patterns_(patterns), work_(work),
      mostPositions_(mostPositionsOfProof(task.layout, mostBytes / 2)), finder_(task.layout, work),
      recurrences_(memory, mostBytes / 2), met_(task.layout, memory), open_(&memory) {}

/// The boxes that could get to a target if none blocked the man's own way round it. They are found all at
/// once, by flooding back from the targets.
SquareSet TangleTest::nearlyFreeBoxes(const SquareSet& boxes, const SquareSet& reach, const Steps* only) {
    const Layout& layout = task_.layout;
    const bool pushes = task_.way == Way::Forwards;
    Steps steps;
    for (int side = 0; side < 4; ++side) {
        steps[side] = (reach | boxes) & layout.beside(pushes ? reach : layout.beside(reach, side), side);
        if (only != nullptr)
            steps[side] &= (*only)[side];
    }
    const SquareSet ends = pushes ? task_.targets : task_.targets & reach;
    SquareSet track = ends;
    SquareSet::Word* words = track.packed();
    for (SquareSet::Word gained = 1; gained != 0; work_ += layout.wordCount()) {
        gained = 0;
        for (int at = 0; at < layout.wordCount(); ++at) {
            SquareSet::Word from = 0;
#pragma GCC unroll 4
            for (int side = 0; side < 4; ++side)
                from |= steps[side].packed()[at] & layout.besideAt(words, sideMovedTo(task_.way, side), at);
            gained |= from & ~words[at];
            words[at] |= from;
        }
    }
    return track & boxes;
}

SquareSet TangleTest::tangleOf(Position position, const Steps* only) {
    const Layout& layout = task_.layout;
    SquareSet& boxes = position.boxes;
    boxes -= task_.targets;
    for (SquareSet freed = boxes; !freed.isEmpty() && !boxes.isEmpty(); boxes -= freed) {
        work_ += 3 * layout.floodWork();
        const SquareSet reach = layout.reachOf(position);
        finder_.survey(layout.floor() - boxes);
        freed = nearlyFreeBoxes(boxes, reach, only) & layout.around(reach);
        for (const Square box : SquareSet(freed))
            if (!finder_.canGetTo(task_.targets, task_.way, box, reach, task_.live, only))
                freed.remove(box);
    }
    return boxes;
}

bool TangleTest::isLost(const Position& tangle) {
    // These searches are dear, so a tangle gets none the first time, and then a few positions for each time.
    const int count = tangle.boxes.isEmpty()
                          ? 0
                          : recurrences_.note(tangle.boxes.hash(task_.layout.reachOf(tangle).first()));
    if (count <= 1 ||
        !cannotBeFreed(tangle, std::min(4 * std::min(count, mostPositions_), mostPositions_ / 8)))
        return false;
    // The fewer boxes a pattern has, the more positions it rules out.
    const int needed = met_.size();
    const Work end = work_ + mostWorkOfStep;
    Position least = tangle;
    for (const Square box : tangle.boxes)
        if (const Position fewer{least.boxes.without(box), tangle.man};
            work_ < end && cannotBeFreed(fewer, 2 * needed + 16))
            least = fewer;
    patterns_.add({least.boxes, task_.layout.reachOf(least), task_.layout.none()});
    return true;
}

bool TangleTest::cannotBeFreed(const Position& tangle, int mostPositions) {
    const Layout& layout = task_.layout;
    const Work end = work_ + mostWorkOfStep;
    met_.clear();
    open_.assign(1, {0, met_.insert({tangle.boxes, layout.reachOf(tangle).first()}).first});
    for (int tried = 0; !open_.empty(); ++tried) {
        std::ranges::pop_heap(open_);
        Position position = met_.at(open_.back().second);
        open_.pop_back();
        const SquareSet left = tangleOf(position);
        if (left.isEmpty() || tried == mostPositions || met_.size() > mostPositions_ || work_ > end)
            return false;
        const bool shrunk = left != position.boxes;
        position.boxes = left;
        const SquareSet reach = layout.reachOf(position);
        if (shrunk && !met_.insert({left, reach.first()}).second)
            continue;
        // The fewest boxes come first, and then the most room for the man.
        const int rank = -layout.size() * std::min(left.count(), 1000);
        task_.forEachStep(left, reach, left, [&](Square from, Square to, int side) {
            const Position next = task_.after(left, from, to, side);
            work_ += 2 * layout.floodWork();
            if (task_.freezesOffTarget(next.boxes, to) || patterns_.matchAt(next, to, Patterns::OfBoxesAlone))
                return;
            const SquareSet after = layout.reachOf(next);
            if (const auto [id, isNew] = met_.insert({next.boxes, after.first()}); isNew) {
                open_.emplace_back(rank + after.count(), id);
                std::ranges::push_heap(open_);
            }
        });
    }
    return true;
}

} // namespace skn::solver
