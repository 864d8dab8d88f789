#pragma once

#include "solver/features/features.hpp"

namespace skn::solver {

/// What a feature search pays attention to. It measures only the features that are named here.
struct SearchStyle {
    /// Positions that agree in these wait in one cell. At most five.
    FeatureList cells;
    /// Of two moves with one weight, the better by these goes first.
    FeatureList order;
    /// The best move that improves each of these is advised, and weighs nothing.
    FeatureList advisors;
    /// A position that is no better than one before it waits in that one's cell, so that few cells share the
    /// time.
    bool keepsBestCell = false;
    /// A box on a new square is news too, and two boxes on a new pair of squares are a little.
    bool watchesBoxes = false;
    /// Of a box's many long trips, all but the best weigh more.
    bool prefersFewTrips = false;
    /// Unless it is 0, it shuffles moves that are nearly equal.
    int seed = 0;

    FeatureSet features() const {
        FeatureSet set = 0;
        for (const FeatureList* list : {&cells, &order, &advisors})
            for (const Feature feature : *list)
                set |= bitOf(feature);
        return set | ((set & bitOf(RoughConflicts)) != 0 ? bitOf(Conflicts) : 0);
    }
};

} // namespace skn::solver
