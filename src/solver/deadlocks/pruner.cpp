#include "solver/deadlocks/pruner.hpp"

namespace skn::solver {

bool Pruner::isLost(const Position& position, const SquareSet& reach, Square moved) {
    const Layout& layout = task_.layout;
    work_ += 2 * layout.floodWork();
    const SquareSet frozen = task_.freezing.frozenOf(position.boxes);
    lastSupplied_ = layout.none();
    if (!frozen.isWithin(task_.targets) || supply_.isShort(position.boxes, frozen))
        return true;
    lastSupplied_ = position.boxes;
    return (moved == noSquare && patterns_.matchSince(position, 0)) || closesCorral(position, reach, moved);
}

bool Pruner::learnsThatLost(const Position& part, const SquareSet& reach, Square moved) {
    const int known = patterns_.count();
    return closesCorral(part, reach, moved) && patterns_.matchSince(part, known, Patterns::OfBoxesAlone);
}

bool Pruner::closesCorral(const Position& position, const SquareSet& reach, Square moved) {
    const Layout& layout = task_.layout;
    if (moved == noSquare)
        return corrals_.isClosed(position, reach, layout.floor());
    if (reach == layout.floor() - position.boxes)
        return false;
    // A box also closes a corral by backing one of its fence.
    SquareSet near = layout.none();
    for (int side = 0; side < 4; ++side) {
        const Square next = layout.next(moved, side);
        near.add(next);
        for (int onward = 0; onward < 4 && position.boxes.has(next); ++onward)
            near.add(layout.next(next, onward));
    }
    return corrals_.isClosed(position, reach, near);
}

SquareSet Pruner::liveSquaresOf(const SquareSet& boxes) {
    if (lastSupplied_.wordCount() == 0 || lastSupplied_ != boxes) {
        supply_.isShort(boxes, task_.freezing.frozenOf(boxes));
        lastSupplied_ = boxes;
    }
    return supply_.live();
}

SquareSet Pruner::culpritsOf(const Position& position, Work mostWork) {
    const Layout& layout = task_.layout;
    const SquareSet frozen = task_.freezing.frozenOf(position.boxes);
    if (const SquareSet stuck = ((position.boxes - task_.live) | frozen) - task_.targets; !stuck.isEmpty())
        return stuck;
    if (supply_.isShort(position.boxes, frozen))
        return supply_.idleOf(position.boxes - frozen);
    const SquareSet reach = layout.reachOf(position);
    const SquareSet shutOut = layout.floor() - position.boxes - reach;
    const Work end = work_ + mostWork;
    // A corral is searched to its end only when it comes up for the fourth time.
    for (int time = 0; time < 4; ++time)
        for (SquareSet left = shutOut; !left.isEmpty() && work_ < end;
             left -= layout.regionOf(left.first(), shutOut))
            if (corrals_.isClosed(position, reach, layout.only(left.first())))
                return patterns_.newestBoxes();
    return layout.none();
}

} // namespace skn::solver
