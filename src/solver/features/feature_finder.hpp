#pragma once

#include "solver/assignment.hpp"
#include "solver/features/features.hpp"
#include "solver/features/obstacles.hpp"
#include "solver/features/plan.hpp"
#include "solver/features/route.hpp"
#include "solver/workshop.hpp"

namespace skn::solver {

/// Measures a position, and what each trip of a box would make of it. The work is done once for each box, so
/// that each of its many destinations costs only a few look-ups. Only the wanted features are measured.
class FeatureFinder {
public:
    FeatureFinder(const Task& task, FeatureSet wanted, Plan plan, Workshop& shop);

    bool wants(Feature feature) const { return (wanted_ & bitOf(feature)) != 0; }

    /// All but Tangled. Without an assignment, Assigned is Distance. What is passed must last until the next
    /// position.
    const Features& measure(const Position& position, const SquareSet& reach, Assignment* assignment,
                            Workshop& shop);
    /// Comes before the stops of each box of that position. `start` is its first.
    void lift(const Stop& start, Work& work);
    /// Changes the features that a trip can change.
    void putDown(const Stop& stop, Features& after, Work& work);

private:
    int markSteps(TripFinder& finder);
    void findStages();
    int stageOf(Square gone, Square man) const;
    int stepsLeftAt(int stage, const SquareSet& boxes) const;
    void findRoute(Workshop& shop);

    const Task& task_;
    const Layout& layout_;
    FeatureSet wanted_;
    Plan plan_;
    const Obstacles* obstacles_;
    std::optional<RouteFinder> router_;

    // Of the position:
    const Position* position_ = nullptr;
    const SquareSet* reach_ = nullptr;
    Assignment* assignment_ = nullptr;
    Features own_{};
    int boxCount_ = 0;
    int stage_ = 0;
    /// The stages whose placed boxes all stand, and those that lack one, with its square; the latest first.
    std::vector<int> wholeStages_;
    std::vector<std::pair<int, Square>> nearStages_;
    SquareSet decisive_; ///< Those squares.
    Matching matching_;
    Matching otherMatching_;
    BoxRoute route_;

    // Of the position without the lifted box:
    Square lifted_ = noSquare;
    SquareSet others_;
    Features without_{};
    int stageWithout_ = 0;
    Jobs wantedJobs_;
};

} // namespace skn::solver
