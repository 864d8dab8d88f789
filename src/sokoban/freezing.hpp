#pragma once

#include "sokoban/squares.hpp"

namespace skn {

/// Finds the boxes that can never move again. It starts with all of them, and thaws each that could take a
/// step to a live square if every thawed box were gone. Whichever of the rest moved first would need another
/// of them to have moved before, so none ever does.
template <class Set>
struct Freezing {
    const Set& floor;
    /// The squares from which a box alone on the board could get to a target.
    const Set& live;
    SideOffsets offsets;
    /// Whether boxes are pulled, and not pushed.
    bool pulls = false;

    bool canStep(Square box, const Set& fixed) const {
        const auto isOpen = [&](Square square) { return floor.has(square) && !fixed.has(square); };
        for (int axis = 0; axis < 2; ++axis) {
            const int offset = offsets[axis];
            const auto canPull = [&](int step) {
                return live.has(box + step) && isOpen(box + step) && isOpen(box + 2 * step);
            };
            if (pulls ? canPull(offset) || canPull(-offset)
                      : isOpen(box + offset) && isOpen(box - offset) &&
                            (live.has(box + offset) || live.has(box - offset)))
                return true;
        }
        return false;
    }

    /// Takes the boxes that can move out of `frozen`, which starts as the set of all `boxes`. These must come
    /// in rising order. The time is linear in their number.
    template <class Squares>
    void thaw(const Squares& boxes, Set& frozen) const {
        std::vector<Square> again;
        bool anyHeld = false;
        for (const Square box : boxes) {
            if (!canStep(box, frozen)) {
                anyHeld = true;
                continue;
            }
            frozen.remove(box);
            if (anyHeld)
                thawAround(box, frozen, again);
        }
    }

private:
    /// Looks again at the boxes before `last` that it, or one that it frees, may have held.
    void thawAround(Square last, Set& frozen, std::vector<Square>& again) const {
        const auto lookAt = [&](Square box) {
            if (box < last && frozen.has(box) && canStep(box, frozen)) {
                frozen.remove(box);
                again.push_back(box);
            }
        };
        for (Square thawed = last;; again.pop_back()) {
            for (const int offset : offsets) {
                lookAt(thawed + offset);
                if (pulls && floor.has(thawed + offset))
                    lookAt(thawed + 2 * offset);
            }
            if (again.empty())
                return;
            thawed = again.back();
        }
    }
};

} // namespace skn
