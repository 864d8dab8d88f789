#pragma once

#include "solver/verdict.hpp"
#include "solver/work.hpp"

#include <atomic>
#include <memory>

namespace skn {

/// A search that is done in slices of a few milliseconds. It has no clock and starts no thread: to stop it,
/// its owner gives it no more slices. With one worker it always searches alike.
class Search {
public:
    enum class Slice {
        Worked,
        Idle, ///< Other workers hold all the work that there is just now.
        Over,
    };
    struct Room {
        std::size_t memoryBytes = std::size_t{2048} << 20;
        int workers = 1;
    };

    /// Searches from the board as it stands. If every box is on a goal already, it looks for a solution with
    /// a push, as the game demands. With a metric it finds a shortest solution, or none.
    static std::unique_ptr<Search> solving(const Board& board, Room room,
                                           std::optional<Metric> optimal = std::nullopt);
    /// Looks for a shorter solution near one that solves the board. Its verdict is never a worse one, by the
    /// metric and then by the other. The moves before and after `range` stay as they are.
    static std::unique_ptr<Search> shortening(const Board& board, const Moves& solution, Metric metric,
                                              Room room, PushRange range = {});

    virtual ~Search() = default;

    /// Workers are numbered from 0. Different ones may be on different threads.
    virtual Slice step(int worker) = 0;
    /// What is known so far. These three may be called at any time, from any thread.
    virtual Verdict verdict() const = 0;
    virtual std::int64_t positions() const = 0;
    virtual solver::Work work() const { return work_; }

protected:
    Slice sliceOf(solver::Work done, bool isOver) {
        work_.fetch_add(done, std::memory_order_relaxed);
        return isOver ? Slice::Over : done > 0 ? Slice::Worked : Slice::Idle;
    }

private:
    std::atomic<solver::Work> work_ = 0;
};

} // namespace skn
