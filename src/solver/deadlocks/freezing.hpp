#pragma once

#include "sokoban/freezing.hpp"
#include "solver/course.hpp"

namespace skn::solver {

inline Freezing<SquareSet> freezingOn(const Course& course) {
    return {course.layout.floor(), course.live, course.layout.offsets(), course.way == Way::Backwards};
}

/// The boxes that can never move again.
inline SquareSet frozenBoxes(const Course& course, const SquareSet& boxes) {
    SquareSet frozen = boxes;
    freezingOn(course).thaw(boxes, frozen);
    return frozen;
}

/// Whether the box that has just come to `box` is frozen together with one that is off its target.
inline bool freezesOffTarget(const Course& course, const SquareSet& boxes, Square box) {
    return !freezingOn(course).canStep(box, boxes) && !frozenBoxes(course, boxes).isWithin(course.targets);
}

} // namespace skn::solver
