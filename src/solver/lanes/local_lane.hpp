#pragma once

#include "solver/assignments.hpp"
#include "solver/lanes/lane.hpp"
#include "solver/neighbourhoods.hpp"

#include <map>

namespace skn::solver {

/// A position's height says how far it looks from the end, as a sum of these two.
struct LocalStyle {
    int perStep = 0; ///< For each step of its cheapest assignment.
    int perBoxOffTarget = 0;
    /// A scene is what lies within this many squares of a box.
    int radius = 3;
    /// Of equal steps, the newest goes first and not the oldest.
    bool goesDeep = false;
    /// Unless it is 0, each step of the board gets a small handicap of its own.
    int seed = 0;
};

/// A greedy search, a step of a box at a time, that tires of what it has seen. A scene is a step together
/// with the boxes near it, whatever the rest of the board holds. Each time that a scene's count doubles, its
/// steps seem higher. So the search works through the few arrangements of each neighbourhood, and not through
/// the countless combinations of all of them.
class LocalLane : public Lane {
public:
    /// The counts of scenes take `mostBytes` at most.
    LocalLane(const Task& task, LocalStyle style, Memory& memory, std::size_t mostBytes, Workshop& shop);

    State step(Workshop& shop) override;
    void forget() override;
    const PositionTable* positions() const override { return &positions_; }
    Path bestPath() const override { return positions_.pathTo(best_); }

private:
    using Id = PositionTable::Id;
    struct Step {
        Id parent;
        Square from : 24;
        unsigned side : 2;
        /// Its position has let the man go where none of that height has. Then no scene counts as old.
        unsigned isExcused : 1;
        int height; ///< As it is expected to be afterwards.
    };
    struct Queue {
        /// There are hundreds, and most are short.
        explicit Queue(Memory& memory) : steps(memory, 1, 1 << 10) {}

        Rows<Step> steps;
        int taken = 0; ///< From the front.
    };

    std::optional<Step> takeStep();
    void queue(int rank, const Step& step) {
        waiting_.try_emplace(rank, memory_).first->second.steps.add(step);
    }
    std::uint64_t sceneOf(const SquareSet& boxes, Square box, int side);
    State add(const Position& position, const Step* step, Square moved, Workshop& shop);
    void expand(Id id, const Position& position, const SquareSet& reach, Workshop& shop);

    const Task& task_;
    LocalStyle style_;
    Memory& memory_;
    const StepTable* table_;
    PositionTable positions_;
    std::optional<Assignments> assignments_;
    Neighbourhoods neighbourhoods_;
    Recurrences scenes_;
    /// By rank: the height, and what was added for the scene when it was last looked at.
    std::pmr::map<int, Queue> waiting_;
    std::pmr::map<int, SquareSet> reachedAtHeight_;
    std::size_t startsAdded_ = 0;
    Id best_ = PositionTable::none;
    int lowest_ = std::numeric_limits<int>::max();
    bool hasForgotten_ = false;
};

} // namespace skn::solver
