#pragma once

#include "solver/matching.hpp"
#include "solver/position_table.hpp"
#include "solver/search/cell_queue.hpp"
#include "solver/search/plan.hpp"

namespace skn::solver {

struct PlanStyle {
    /// Starts that are nearer than this to a target take a box only when all the others have one.
    int nearDistance = 0;
    /// A far start takes any number of boxes, as if they could all be brought there first.
    bool endlessSupply = false;
    /// Each box is a stage of its own.
    bool oneByOne = false;
    bool parksFar = false;
};

/// Plans the filling of the targets by emptying them. It searches the other way from the finished position,
/// and takes away each box that can be brought to where a box starts. Read backwards, its moves are the plan.
class Planner {
public:
    /// `course` is the one to plan for, and `other` its reverse.
    Planner(const Course& course, const Course& other, PlanStyle style, Budget& budget);

    /// Returns false once the plan is whole, or cannot get any longer.
    bool step(std::int64_t& work);
    int boxesLeft() const {
        return (positions_.size() == 0 ? course_.targets : positions_.at(best_).boxes).count();
    }
    /// The best so far. Boxes that are still left come first, in any order.
    Plan plan();

private:
    /// A position, and the starts that no box has taken yet.
    struct State {
        Position position;
        SquareSet unclaimed;
    };
    struct Node {
        std::uint64_t cell;
        int weight;
        std::uint32_t nextMove;
        std::uint32_t endOfMoves;
    };
    struct Move {
        std::uint64_t score;
        std::int16_t from;
        Stop to;
        std::int16_t weight;
    };

    void add(const State& state, PositionTable::Id parent, int weight);
    std::optional<State> withBatchTaken(const State& state);
    bool claimStart(const SquareSet& reached, const SquareSet& others, SquareSet& unclaimed);
    void listMoves(const Position& position, const SquareSet& reach);
    void queueNextMove(PositionTable::Id id);

    const Course& course_;
    const Course& other_;
    const Layout& layout_;
    PlanStyle style_;
    const Budget& budget_;
    TripFinder finder_;
    Matching matching_;
    SquareSet farStarts_;
    std::vector<Square> startsByPreference_;
    Vector<SquareSet> supplies_; ///< For each of those, the squares from which a lone box can get there.
    Vector<SquareSet> jobs_;
    PositionTable positions_;
    PositionTable unclaimedSets_;
    Vector<PositionTable::Id> unclaimedOf_;
    Vector<Node> nodes_;
    Vector<Move> moves_;
    CellQueue queue_;
    PositionTable::Id best_ = 0;
    std::int64_t work_ = 0;
};

} // namespace skn::solver
