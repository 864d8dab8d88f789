#pragma once

#include "solver/features/cell_queue.hpp"
#include "solver/features/plan.hpp"
#include "solver/workshop.hpp"

namespace skn::solver {

struct PlanStyle {
    /// Starts that are nearer than this to a target take a box only when all the others have one.
    int nearDistance = 0;
    /// A far start takes any number of boxes, as if they could all be brought there first.
    bool endlessSupply = false;
    /// Each box is a stage of its own.
    bool oneByOne = false;
    /// A box that is in the way is parked as far from the targets as it can go, and not as near as will do.
    bool parksFar = false;
};

/// Plans the filling of the targets by emptying them. It searches the other way from the finished position,
/// and takes away each box that can be brought to where a box starts. Read backwards, its moves are the plan.
class Planner {
public:
    /// `task` is the one to plan for, and `other` its reverse.
    Planner(const Task& task, const Task& other, PlanStyle style, Memory& memory, Workshop& shop);

    /// Returns false once the plan is whole, or cannot get any longer.
    bool step(Workshop& shop);
    int boxesLeft() const { return boxesLeft_; }
    /// The best so far. Boxes that are still left come first, in any order.
    Plan plan(Workshop& shop) const;

private:
    using Id = PositionTable::Id;
    /// A position, and the starts that no box has taken yet.
    struct State {
        Position position;
        SquareSet unclaimed;
        Id parent = PositionTable::none;
        int weight = 0;
    };
    struct Node {
        CellQueue::CellId cell;
        int weight;
        int nextMove;
        int endOfMoves;
    };
    struct Move {
        std::uint32_t score;
        Square from;
        Square to;
        std::uint8_t side;
        std::uint8_t weight;
    };

    void add(const State& state, Workshop& shop);
    std::optional<State> withBatchTaken(const State& state, const SquareSet& reach, Workshop& shop);
    bool claimStart(const SquareSet& reached, const SquareSet& others, SquareSet& unclaimed, Work& work);
    void listMoves(const Position& position, const SquareSet& reach, Workshop& shop);
    void queueNextMove(Id id);

    const Task& task_;
    const Task& other_;
    const Layout& layout_;
    PlanStyle style_;
    Matching matching_;
    SquareSet farStarts_;
    /// Each with its job in the map of the starts.
    std::vector<std::pair<Square, Jobs>> startsByPreference_;
    SupplyMap starts_;
    PositionTable positions_;
    Rows<SquareSet::Word> unclaimed_;
    Rows<Node> nodes_;
    Rows<Move> moves_;
    Vector<Move> listed_;
    CellQueue queue_;
    /// The states that come before any in the queue, last first.
    std::vector<State> due_;
    Id best_ = PositionTable::none;
    int boxesLeft_;
};

} // namespace skn::solver
