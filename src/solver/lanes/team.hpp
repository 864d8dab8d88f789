#pragma once

#include "solver/lanes/lane.hpp"
#include "solver/lanes/lane_styles.hpp"
#include "solver/lanes/meeting_table.hpp"

namespace skn::solver {

/// Lanes that search one level together. They take turns in slices of counted work, on any number of workers.
/// They share what they prove about lost positions, and one going forwards may end by meeting one going
/// backwards.
class Team {
public:
    enum class State { Running, Solved, Unsolvable, OutOfMemory };
    /// The way to the best position that a lane has found.
    struct Lead {
        Way way;
        std::shared_ptr<const Path> path;
    };

    /// All that it allocates is counted in `memory`, which it keeps within `mostBytes`.
    Team(const Layout& layout, std::span<const LaneStyle> styles, int workers, Memory& memory,
         std::size_t mostBytes);

    /// Gives a slice to the free lane that is furthest behind its share. Returns its work; 0 if no lane is
    /// free.
    Work step(int worker);
    State state() const { return state_; }
    /// Once solved.
    const Path& solution() const { return solution_; }
    std::int64_t positions() const { return positions_; }
    Work work() const { return work_; }
    /// How often a lane has had to free memory.
    int timesForgotten() const { return timesForgotten_; }
    std::vector<Lead> leads();

private:
    struct Runner {
        Runner(LaneStyle style, int number, Memory& whole)
            : style(std::move(style)), number(number), memory(&whole) {}

        const LaneStyle style;
        const int number;
        Memory memory;

        // For the worker that has its turn:
        std::unique_ptr<Lane> lane;
        int longTurns = 0;
        /// What it has posted: into which table, and how many positions of which revision.
        const MeetingTable* postedTo = nullptr;
        int revision = 0;
        PositionTable::Id posted = 0;

        // Under the mutex:
        Work work = 0;
        bool isBusy = false;
        bool hasEnded = false;
        std::shared_ptr<const Path> lead;
        /// The ways of other lanes to positions that this one may have too.
        std::vector<Path> visitors;
    };
    struct Turn {
        Runner* runner = nullptr;
        bool mustForget = false;
        Work work = 0;
        MeetingTable* meetings = nullptr;
        std::vector<Path> visitors;
    };

    Turn takeTurn();
    Runner* laneToForget() const;
    Runner* laneToRun() const;
    void endTurn(Runner& runner, Work work, Path lead);
    std::unique_ptr<Lane> makeLane(Runner& runner, Workshop& shop);
    void run(const Turn& turn, Workshop& shop);
    void forget(Runner& runner);
    void meet(const Runner& runner, const Path& visitor);
    void post(Runner& runner, MeetingTable& meetings, Work& work);
    void finish(State state, Way way = Way::Forwards, Path solution = {});

    const Layout& layout_;
    Memory& memory_;
    std::size_t mostBytes_;
    Workshops workshops_;
    std::vector<std::unique_ptr<Runner>> runners_;
    std::atomic<State> state_ = State::Running;
    std::atomic<std::int64_t> positions_ = 0;
    std::atomic<Work> work_ = 0;
    std::atomic<int> timesForgotten_ = 0;

    Mutex mutex_;
    /// The last is in use. A worker may still be posting into an earlier one.
    std::vector<std::unique_ptr<MeetingTable>> meetings_;
    Path solution_;
};

} // namespace skn::solver
