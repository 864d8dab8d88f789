#pragma once

#include "solver/assignments.hpp"
#include "solver/features/cell_queue.hpp"
#include "solver/features/move_lister.hpp"
#include "solver/features/novelty.hpp"

namespace skn::solver {

/// Searches the space of features rather than towards the goal: see CellQueue. A move is a box's whole trip,
/// and a position weighs as much as the moves that lead to it.
class FeatureSearch {
public:
    using Id = PositionTable::Id;
    enum class State { Running, Finished, RunDry };

    FeatureSearch(const Task& task, const SearchStyle& style, Plan plan, Memory& memory, Workshop& shop);

    State step(Workshop& shop);
    const PositionTable& positions() const { return positions_; }
    /// The position with the best score; once finished, the last of the solution.
    Id best() const { return best_; }
    /// Drops about two thirds of the positions.
    void forget();

private:
    /// The position on the way to a node whose cell it waits in.
    struct Record {
        std::uint64_t score = ~std::uint64_t{0};
        std::uint64_t key = ~std::uint64_t{0};
        CellQueue::CellId cell = 0;
    };
    struct Node {
        Record record;
        int weight = 0;
        int nextTrip = 0;
        int endOfTrips = 0;
        int tripsListed = 0; ///< Of its usual ones, if there are more; otherwise 0.
        int patternsKnown = 0;
        int tangled = 0;
    };

    State add(const Position& position, const Trip* trip, Id parent, Workshop& shop);
    bool isLost(Id id, const Position& position, const SquareSet& reach, const Trip* trip, Workshop& shop);
    void expand(Id id, const Position& position, const SquareSet& reach, Square moved, Workshop& shop);
    Features listTrips(Id id, const Position& position, const SquareSet& reach, Workshop& shop);
    void storeUsualTrips(Node& node, int end, Work& work);
    void queueNextTrip(Id id);

    const Task& task_;
    const SearchStyle& style_;
    MoveLister lister_;
    Novelty novelty_;
    PositionTable positions_;
    Rows<Node> nodes_;
    std::optional<Assignments> assignments_;
    Rows<Trip> trips_;
    CellQueue queue_;
    std::size_t startsAdded_ = 0;
    Id best_ = PositionTable::none;
    std::uint64_t bestScore_ = ~std::uint64_t{0};
};

} // namespace skn::solver
