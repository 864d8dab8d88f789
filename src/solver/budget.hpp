#pragma once

#include "solver/solver.hpp"

#include <atomic>
#include <memory_resource>
#include <new>
#include <vector>

namespace skn::solver {

/// Thrown through a search whose time is up, or that was asked to stop.
struct Interruption {
    Verdict::Reason reason;
};

/// The time and memory of one run, shared by its threads. All that grows with a search is allocated here;
/// past the limit that throws std::bad_alloc, before it asks the system.
class Budget : public std::pmr::memory_resource {
public:
    explicit Budget(const SearchLimits& limits) : limits_(limits) {}

    /// Throws an Interruption if the search must end. Every loop that can be long calls it.
    void check() const;
    /// Ends the other threads.
    void finish() { finished_ = true; }
    /// Tells the caller how far the search is, if that is due. Only for the caller's thread.
    void report(std::int64_t positions);

private:
    using Clock = std::chrono::steady_clock;

    void* do_allocate(std::size_t bytes, std::size_t alignment) override;
    void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override;
    bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

    SearchLimits limits_;
    Clock::time_point began_ = Clock::now();
    Clock::time_point reported_ = began_;
    std::atomic<std::size_t> used_ = 0;
    std::atomic<bool> finished_ = false;
};

template <class T>
using Vector = std::pmr::vector<T>;

} // namespace skn::solver
