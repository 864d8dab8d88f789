#pragma once

#include "solver/mutex.hpp"
#include "solver/optimize/vicinity.hpp"

#include <limits>

namespace skn::solver {

/// What tidying a first solution may take, after a search that took `spent`.
Work tidyingWork(const Moves& solution, Work spent);

/// Shortens a solution by searching ever wider vicinities of it. Each worker takes another vicinity, or
/// another stretch, and what they gain is joined.
class Shortener {
public:
    /// It ends by itself after `mostWork`.
    Shortener(const Task& task, Moves solution, Metric metric, int workers, std::size_t mostBytes,
              Work mostWork = std::numeric_limits<Work>::max());

    /// Returns the work done; 0 if there is none for this worker.
    Work step(int worker);
    bool isOver() const { return isOver_; }
    Moves best() const;
    bool wasShortOfMemory() const { return wasShortOfMemory_; }
    std::int64_t positions() const { return positions_; }

private:
    struct Desk {
        Memory memory;
        std::optional<VicinitySearch> search;
    };

    bool startSearch(Desk& desk);
    Work rearrange();
    void take(const Moves& found);

    const Task& task_;
    Metric metric_;
    std::size_t bytesOfEach_;
    std::vector<Desk> desks_;
    int stretches_;
    std::atomic<Work> workLeft_;
    std::atomic<bool> needsRearranging_ = true;
    std::atomic<bool> isOver_ = false;
    std::atomic<bool> wasShortOfMemory_ = false;
    std::atomic<std::int64_t> positions_ = 0;

    mutable Mutex mutex_;
    Moves best_;
    std::size_t nextSearch_ = 0; ///< Counts through the stretches of each vicinity.
    int searching_ = 0;
};

} // namespace skn::solver
