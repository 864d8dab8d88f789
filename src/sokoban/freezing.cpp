#include "sokoban/freezing.hpp"

namespace skn {

Freezing::Freezing(const SquareGrid& grid, const SquareSet& floor, const SquareSet& live, bool pulls)
    : grid_(grid), pulls_(pulls) {
    for (int side = 0; side < 4; ++side)
        steps_[side] = grid.beside(live & floor, side) & (pulls ? grid.beside(grid.beside(floor, side), side)
                                                                : grid.beside(floor, oppositeSide(side)));
}

/// canStep() for all the boxes at once.
SquareSet Freezing::ableToStep(const SquareSet& boxes) const {
    if (!pulls_)
        return {grid_.wordCount(), [&](int at) {
                    const auto along = [&](int side) {
                        return (steps_[side].packed()[at] | steps_[side + 2].packed()[at]) &
                               ~(grid_.besideAt(boxes.packed(), side, at) |
                                 grid_.besideAt(boxes.packed(), side + 2, at));
                    };
                    return boxes.packed()[at] & (along(0) | along(1));
                }};
    SquareSet able = grid_.none();
    for (int side = 0; side < 4; ++side)
        able |= steps_[side] - grid_.beside(boxes | grid_.beside(boxes, side), side);
    return able & boxes;
}

SquareSet Freezing::frozenOf(SquareSet boxes) const {
    // Two rounds on all the boxes nearly always do. After them, only the neighbours of a thawed box can
    // change.
    boxes -= ableToStep(boxes);
    if (boxes.isEmpty())
        return boxes;
    const SquareSet second = ableToStep(boxes);
    boxes -= second;
    if (boxes.isEmpty())
        return boxes;
    std::vector<Square> thawed;
    const auto lookAround = [&](Square gone) {
        for (int side = 0; side < 4; ++side) {
            Square box = gone;
            for (int steps = pulls_ ? 2 : 1; steps > 0; --steps) {
                box = grid_.next(box, side);
                if (boxes.has(box) && canStep(box, boxes)) {
                    boxes.remove(box);
                    thawed.push_back(box);
                }
            }
        }
    };
    for (const Square box : second)
        lookAround(box);
    while (!thawed.empty()) {
        const Square box = thawed.back();
        thawed.pop_back();
        lookAround(box);
    }
    return boxes;
}

} // namespace skn
