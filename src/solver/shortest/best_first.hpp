#pragma once

#include "solver/mutex.hpp"
#include "solver/position_table.hpp"
#include "solver/workshop.hpp"

#include <limits>
#include <map>

namespace skn::solver {

/// A*, a push at a time, for any number of workers. Pushes wait by their estimate, and are made only when it
/// is the lowest. What a position costs and may still cost is left to the rules.
class BestFirst {
public:
    using Id = PositionTable::Id;
    static constexpr int endless = std::numeric_limits<int>::max();

    struct Push {
        Id parent = PositionTable::none;
        int cost = 0; ///< Of the way here, with this push.
        Square from = noSquare;
        Square to : 29 = 0;
        unsigned side : 2 = 0;
    };
    /// A position on its way through one worker.
    struct Visit {
        Push push;
        int estimate = 0;
        Position position;
        SquareSet reach;
        std::vector<int> notes; ///< What the rules keep for each position; at first, its parent's.
        Id id = PositionTable::none;
        bool isEnd = false;
        std::vector<std::pair<int, Push>> onward; ///< With their estimates, which may never be too high.
    };
    class Rules {
    public:
        virtual ~Rules() = default;
        virtual std::size_t noteCount() const = 0;
        /// Sets the reach, and puts the position into the form by which it is known. Returns false if it is
        /// lost.
        virtual bool enter(Visit& visit, Workshop& shop) const = 0;
        /// For a position that is new, or cheaper than before: says if it is an end, or lists its pushes.
        virtual void expand(Visit& visit, Workshop& shop) const = 0;
    };

    BestFirst(const Task& task, const Rules& rules, int workers, Memory& memory);

    /// Returns false if there is nothing to do just now.
    bool step(int worker, Workshop& shop);
    /// No end costs less; `endless` if there is none.
    int lowerBound() const;
    /// Whether the cheapest end is known, or that there is none.
    bool isOver() const { return isOver_; }
    /// To the cheapest end.
    Path path() const;
    int positions() const { return positionCount_; }

private:
    struct Desk {
        std::vector<Visit> visits;
        std::size_t count = 0;
        int lowest = endless; ///< Of the estimates of its visits.
    };

    void takePushes(Desk& desk);
    void enterPositions(Desk& desk);
    void handIn(Desk& desk);
    int lowestEstimate() const;

    const Task& task_;
    const Rules& rules_;
    Memory& memory_;
    std::atomic<bool> isOver_ = false;
    std::atomic<int> positionCount_ = 0;

    mutable Mutex mutex_;
    std::vector<Desk> desks_;
    PositionTable positions_;
    Rows<int> costs_;
    Rows<int> notes_;
    /// Of equal estimates the newest goes first, so that a promising line is followed to its end.
    std::map<int, Rows<Push>> waiting_;
    Id end_ = PositionTable::none;
    int costOfEnd_ = endless;
};

} // namespace skn::solver
