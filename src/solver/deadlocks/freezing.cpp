#include "solver/deadlocks/freezing.hpp"

namespace skn::solver {
namespace {

bool canStep(const Course& course, const SquareSet& fixed, Square box) {
    const Layout& layout = course.layout;
    const auto isOpen = [&](Square square) { return layout.floor().has(square) && !fixed.has(square); };
    for (int side = 0; side < 4; ++side) {
        const Square to = box + stepOf(layout, course.way, side);
        const Square man = box + layout.offset(side);
        if (course.live.has(to) && isOpen(to) && isOpen(man) &&
            (course.way == Way::Forwards || isOpen(to + layout.offset(side))))
            return true;
    }
    return false;
}

} // namespace

SquareSet frozenBoxes(const Course& course, const SquareSet& boxes) {
    const Layout& layout = course.layout;
    SquareSet frozen = boxes;
    for (bool thawing = true; thawing;) {
        const SquareSet open = layout.floor() - frozen;
        SquareSet thawed = layout.none();
        for (int side = 0; side < 4; ++side)
            thawed |= movableBoxes(layout, course.way, side, frozen, open, course.live);
        frozen -= thawed;
        thawing = !thawed.isEmpty() && !frozen.isEmpty();
    }
    return frozen;
}

bool freezesOffTarget(const Course& course, const SquareSet& boxes, Square box) {
    return !canStep(course, boxes, box) && !frozenBoxes(course, boxes).isWithin(course.targets);
}

} // namespace skn::solver
