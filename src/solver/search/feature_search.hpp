#pragma once

#include "solver/deadlocks/search_pruner.hpp"
#include "solver/search/cell_queue.hpp"
#include "solver/search/features.hpp"
#include "solver/search/novelty.hpp"
#include "solver/search/search.hpp"

namespace skn::solver {

/// No one choice suits all levels, so searches of several styles take turns.
struct SearchStyle {
    /// Boxes that the plan would wall in count for more than packing does.
    bool straysFirst = false;
    /// A position that is no better than one before it waits in that one's cell, so that few cells share the
    /// time.
    bool keepsBestCell = false;
    /// Of two equal positions, the one with its boxes nearer to the targets is better. Otherwise the freer
    /// one is.
    bool draws = false;
    /// What makes a position so new that its weight starts afresh.
    enum { NothingIsNew, NewSteps, NewSquares } novelty = NewSteps;
    /// Of a box's many long trips, all but the best weigh more.
    bool prefersFewTrips = false;
    /// Advice is free only if it beats every position on the way here.
    bool doubtsAdvice = false;
    bool mainAdvisorsOnly = false;
    bool cellsByConflicts = false;
    /// Whether the boxes that cannot get to a target are a feature too, and whether the first.
    enum { NoTangles, TanglesInCells, TanglesFirst } tangles = NoTangles;
};

/// Searches the space of features rather than towards the goal: see CellQueue. A move is a box's whole trip.
/// The move that best improves each feature weighs least.
class FeatureSearch : public Search {
public:
    FeatureSearch(SearchPruner& pruner, const Obstacles& obstacles, Plan plan, SearchStyle style,
                  Budget& budget);

    State step(std::int64_t& work) override;
    std::int64_t positions() const override { return positions_.size(); }

private:
    using Id = PositionTable::Id;
    enum class Rank : std::int16_t { Advised, Usual, Remote, Lost };
    struct Move {
        std::uint64_t score;
        std::int16_t from;
        std::int16_t to;
        std::int16_t man;
        Rank rank;
    };
    /// The position on the way to a node whose cell it waits in.
    struct Record {
        std::uint64_t score = ~std::uint64_t{0};
        std::uint64_t cell = 0;
        int tangled = SquareSet::mostSquares;
        int conflicts = 0;
    };
    struct Node {
        Record record;
        int weight = 0;
        std::uint32_t nextMove = 0;
        std::uint32_t endOfMoves = 0;
    };

    State add(const Position& position, Square moved, Id parent, int weight);
    void expand(Id id, const Position& position, const SquareSet& reach);
    void chooseCell(Node& node, const Features& own, int tangled) const;
    void rankAdvisedMoves(const Position& position, const Features& own);
    void rankRemoteMoves();
    void queueNextMove(Id id);
    std::uint64_t scoreOf(const Features& features) const;

    SearchPruner& pruner_;
    const Course& course_;
    SearchStyle style_;
    FeatureFinder features_;
    Novelty novelty_;
    PositionTable positions_;
    Vector<Node> nodes_;
    Vector<Move> moves_;
    CellQueue queue_;
    std::size_t startsAdded_ = 0;
    /// Those of the position that is being expanded, in the same order.
    Vector<Trip> trips_;
    Vector<Move> listed_;
    std::int64_t work_ = 0;
};

} // namespace skn::solver
