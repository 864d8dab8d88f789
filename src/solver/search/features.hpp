#pragma once

#include "solver/matching.hpp"
#include "solver/search/obstacles.hpp"
#include "solver/search/plan.hpp"
#include "solver/search/route.hpp"

namespace skn::solver {

/// What a position looks like to the feature search. For all but the last two, less is better.
struct Features {
    int stepsLeft = 0; ///< Of the plan.
    int strays = 0;    ///< Boxes that the plan would wall in.
    int regions = 0;   ///< Of free floor.
    int doors = 0;     ///< That boxes stand in.
    int conflicts = 0; ///< Pairs of boxes of which one is in the other's way.
    int blockers = 0;  ///< Boxes on the route of the next one to be packed.
    int routeLength = 0;
    int distance = 0;    ///< Of all boxes from the targets.
    int mobility = 0;    ///< Steps of boxes that the man can make.
    int newMobility = 0; ///< Those of them that he could not get to before the last move.
};

/// One box's whole trip, and what it leads to.
struct Trip {
    Square from;
    Stop to;
    Features features;
};

/// Lists the trips from a position with their features. The work is done once for each box, so that each of
/// its many destinations costs only a few look-ups.
class FeatureFinder {
public:
    FeatureFinder(const Course& course, const Obstacles& obstacles, Plan plan, const Budget& budget);

    /// Returns the position's own features. Only `movable` boxes are moved.
    Features listTrips(const Position& position, const SquareSet& reach, const SquareSet& movable,
                       Vector<Trip>& trips);

private:
    struct Progress {
        int stage = 0;
        int stepsLeft = 0;
    };

    Progress progressOf(const SquareSet& boxes, Square man) const;
    int straysOf(const SquareSet& boxes, int stage);
    void findRoute(const SquareSet& boxes, int stageIndex);
    int markSteps(const SquareSet& boxes, const SquareSet& reach);
    void addTripsOf(Square box, const Position& position, const SquareSet& reach, const Features& before,
                    Vector<Trip>& trips);

    const Course& course_;
    const Layout& layout_;
    const Obstacles& obstacles_;
    const Budget& budget_;
    Plan plan_;
    TripFinder finder_;
    Matching matching_;
    RouteFinder router_;
    Route route_;
};

} // namespace skn::solver
