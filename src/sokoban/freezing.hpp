#pragma once

#include "sokoban/square_grid.hpp"

namespace skn {

/// Finds the boxes that can never move again. It starts with all of them, and thaws each that could take a
/// step to a live square if every thawed box were gone. Whichever of the rest moved first would need another
/// of them to have moved before, so none ever does.
class Freezing {
public:
    /// `live` holds the squares from which a box alone on the floor could get to a target. With `pulls`,
    /// boxes are pulled and not pushed.
    Freezing(const SquareGrid& grid, const SquareSet& floor, const SquareSet& live, bool pulls);

    bool canStep(Square box, const SquareSet& fixed) const {
        for (int side = 0; side < 4; ++side) {
            const Square to = grid_.next(box, side);
            const Square man = pulls_ ? grid_.next(to, side) : grid_.next(box, oppositeSide(side));
            if (steps_[side].has(box) && !fixed.has(to) && !fixed.has(man))
                return true;
        }
        return false;
    }
    /// The time is linear in the number of boxes.
    SquareSet frozenOf(SquareSet boxes) const;

private:
    SquareSet ableToStep(const SquareSet& boxes) const;

    const SquareGrid& grid_;
    bool pulls_;
    /// For each side, the squares from which a box alone could step that way.
    std::array<SquareSet, 4> steps_;
};

} // namespace skn
