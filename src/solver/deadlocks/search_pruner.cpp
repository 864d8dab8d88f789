#include "solver/deadlocks/search_pruner.hpp"

#include "solver/deadlocks/freezing.hpp"

namespace skn::solver {

bool SearchPruner::isPlainlyLost(const Position& position, Square moved) const {
    return freezesOffTarget(course_, position.boxes, moved) || patterns_.matchAt(position, moved);
}

bool SearchPruner::isLost(const Position& position, const SquareSet& reach, Square moved) {
    const Layout& layout = course_.layout;
    const SquareSet frozen = frozenBoxes(course_, position.boxes);
    if (!position.boxes.isWithin(course_.live) || !frozen.isWithin(course_.targets) ||
        isKnownLost(position) || supply_.isShort(position.boxes, frozen))
        return true;
    if (moved == noSquare)
        return corrals_.isClosed(position, reach, layout.floor());
    // A box also closes a corral by backing one of its fence.
    const SquareSet beside = layout.around(layout.none().with(moved));
    return corrals_.isClosed(position, reach, beside | layout.around(beside & position.boxes));
}

SquareSet SearchPruner::culpritsOf(const Position& position) {
    const Layout& layout = course_.layout;
    const SquareSet frozen = frozenBoxes(course_, position.boxes);
    if (const SquareSet stuck = ((position.boxes - course_.live) | frozen) - course_.targets;
        !stuck.isEmpty())
        return stuck;
    if (supply_.isShort(position.boxes, frozen))
        return supply_.idleBoxes();
    // A corral is searched to its end only when it comes up for the fourth time.
    for (int time = 0; time < 4; ++time)
        if (corrals_.isClosed(position, layout.reachOf(position), layout.floor()))
            return patterns_.newestBoxes();
    return layout.none();
}

} // namespace skn::solver
