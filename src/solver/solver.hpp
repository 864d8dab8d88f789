#pragma once

#include "solver/lanes/team.hpp"
#include "solver/optimize/shortener.hpp"
#include "solver/search.hpp"

namespace skn::solver {

/// Lets a team find a solution, and then shortens that.
class Solver {
public:
    enum Shortening {
        Tidily,        ///< By moves, with a small share of the work.
        ToFewestPushes ///< For as long as anything is gained.
    };

    Solver(const Layout& layout, Search::Room room, Shortening shortening);

    /// Returns the work done; 0 if there is none for this worker.
    Work step(int worker);
    bool isOver() const { return isOver_; }
    Verdict verdict() const;
    std::int64_t positions() const { return positions_; }

private:
    void conclude(const Team& team);

    const Layout& layout_;
    Search::Room room_;
    Shortening shortening_;
    Memory memory_;
    std::atomic<bool> isOver_ = false;
    std::atomic<std::int64_t> positions_ = 0;

    mutable Mutex mutex_;
    /// The last worker to leave the team frees it.
    std::shared_ptr<Team> team_;
    Verdict verdict_;
    std::optional<Task> task_;
    std::optional<Shortener> shortener_;
};

} // namespace skn::solver
