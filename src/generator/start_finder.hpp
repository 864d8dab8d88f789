#pragma once

#include "generator/room.hpp"
#include "solver/work.hpp"

#include <memory>

namespace skn::generator {

/// Where a room's boxes start, with a solution.
struct Start {
    struct Push {
        Cell box;
        Direction direction;
    };

    Squares boxes = 0;
    std::vector<Push> pushes;
    /// It is proved that no solution has fewer pushes.
    bool isShortest = false;
    /// The boxes that a solution with the fewest pushes might leave where they are.
    Squares idleBoxes = 0;
    /// What it is worth as a puzzle; see start_finder.cpp.
    int score = 0;
};

/// Pulls a room's boxes from the goals in every way, breadth first, and so knows the fewest pushes of each
/// position that it meets.
class StartFinder {
public:
    /// It meets at most `mostPositions` in a room.
    static std::unique_ptr<StartFinder> make(const Frame<Squares>& frame, int mostPositions,
                                             solver::Work& work);
    virtual ~StartFinder() = default;

    virtual Start bestStartIn(const Room& room) = 0;
};

} // namespace skn::generator
