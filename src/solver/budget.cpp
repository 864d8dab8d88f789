#include "solver/budget.hpp"

namespace skn::solver {

void Budget::check() const {
    if (finished_.load(std::memory_order_relaxed) || limits_.stop.stop_requested())
        throw Interruption{Verdict::Reason::Stopped};
    if (Clock::now() - began_ > limits_.time)
        throw Interruption{Verdict::Reason::Time};
}

void Budget::report(std::int64_t positions) {
    constexpr std::chrono::milliseconds interval(200);
    if (const Clock::time_point now = Clock::now(); limits_.progress && now - reported_ >= interval) {
        reported_ = now;
        limits_.progress({positions, std::chrono::duration<double>(now - began_).count()});
    }
}

void* Budget::do_allocate(std::size_t bytes, std::size_t alignment) {
    // A quarter is left for what the allocator loses between blocks, and for the tables that do not grow.
    if (used_.fetch_add(bytes) + bytes > limits_.memoryBytes / 4 * 3) {
        used_ -= bytes;
        throw std::bad_alloc();
    }
    return std::pmr::new_delete_resource()->allocate(bytes, alignment);
}

void Budget::do_deallocate(void* block, std::size_t bytes, std::size_t alignment) {
    std::pmr::new_delete_resource()->deallocate(block, bytes, alignment);
    used_ -= bytes;
}

} // namespace skn::solver
