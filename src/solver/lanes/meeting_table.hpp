#pragma once

#include "solver/memory.hpp"
#include "solver/trips.hpp"

namespace skn::solver {

/// Where lanes post the positions that they reach, so that one going forwards notices one going backwards. An
/// entry holds only a lane and a part of a hash, and may overwrite another. So a hit is a hint, which that
/// lane then checks. Any threads may post at once.
class MeetingTable {
public:
    static constexpr int mostLanes = 2047;
    static constexpr int nobody = -1;

    /// `entries` is a power of two.
    MeetingTable(std::size_t entries, Memory& memory) : entries_(entries, &memory) {}

    static std::size_t bytesOf(std::size_t entries) { return entries * sizeof(std::uint32_t); }
    std::size_t size() const { return entries_.size(); }
    void prefetch(std::uint64_t hash) const { __builtin_prefetch(&entries_[hash & (size() - 1)], 1); }
    /// Returns a lane of the other way that may have this position too.
    int post(std::uint64_t hash, Way way, int lane) {
        const auto mine =
            static_cast<std::uint32_t>(hash >> 44 << 12 | (lane + 1) << 1 | static_cast<int>(way));
        std::atomic<std::uint32_t>& entry = entries_[hash & (size() - 1)];
        const std::uint32_t theirs = entry.load(std::memory_order_relaxed);
        entry.store(mine, std::memory_order_relaxed);
        return ((mine ^ theirs) & 0xFFFFF001) == 1 ? static_cast<int>(theirs >> 1 & mostLanes) - 1 : nobody;
    }

private:
    Vector<std::atomic<std::uint32_t>> entries_;
};

} // namespace skn::solver
