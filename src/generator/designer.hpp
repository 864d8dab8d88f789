#pragma once

#include "generator/start_finder.hpp"
#include "sokoban/random.hpp"

namespace skn::generator {

struct Design {
    Room room;
    Start start;
    int score = 0;
};

/// Improves one room by annealing: it changes a wall or a goal, and keeps the change unless the best start
/// gets much worse. What counts as much shrinks as its work runs out.
class Designer {
public:
    /// The frame must have a square more than there are boxes. It plans for `work` to reach `lastWork`.
    Designer(const Frame<Squares>& frame, int boxes, Random random, solver::Work& work,
             solver::Work lastWork);

    /// Tries one change, and says whether it was kept.
    bool step();
    const Design& design() const { return design_; }

private:
    Squares anyOf(Squares squares);
    Room firstRoom(int boxes);
    Room changed(Room room);
    Design judged(const Room& room);

    Frame<Squares> frame_;
    Random random_;
    solver::Work& work_;
    solver::Work firstWork_;
    solver::Work lastWork_;
    std::unique_ptr<StartFinder> finder_;
    /// Goals that lie together make a level about the order of packing, as many that people draw are.
    bool gathersGoals_;
    Design design_;
};

} // namespace skn::generator
