#pragma once

#include "solver/layout.hpp"
#include "solver/memory.hpp"

#include <utility>

namespace skn::solver {

/// The small searches that prove a pattern run within one slice, so even the commonest problem gets only this
/// many positions: about 20 ms of them, and no more than fit in `bytes`.
inline int mostPositionsOfProof(const Layout& layout, std::size_t bytes) {
    const auto fitting = static_cast<Work>(bytes / (8 * layout.wordCount() + 64));
    return static_cast<int>(std::min({Work{20'000}, 20 * millisecond / (6 * layout.floodWork()), fitting}));
}

/// Counts how often each small problem comes up. A common one is worth a longer search, so the effort that it
/// gets grows with the work that a proof would save. A count only steers effort, so the table may lose some.
class Recurrences {
public:
    Recurrences(Memory& memory, std::size_t mostBytes)
        : mostEntries_(mostBytes / sizeof(Entry)), entries_(256, &memory) {}

    /// Adds one. Returns the count if it has just become a power of four, and otherwise 0.
    int note(std::uint64_t hash) {
        const int times = add(hash);
        return (times & (times - 1)) == 0 && (times & 0x15555555) != 0 ? times : 0;
    }

    int countOf(std::uint64_t hash) const {
        const auto key = static_cast<std::uint32_t>(hash);
        const Entry* pair = &entries_[key & (entries_.size() - 2)];
        return static_cast<int>(pair[0].key == key ? pair[0].count : pair[1].key == key ? pair[1].count : 0);
    }

    /// Returns the count.
    int add(std::uint64_t hash) {
        const auto key = static_cast<std::uint32_t>(hash);
        // Of two places, a newcomer takes the one that has been seen less.
        Entry* pair = &entries_[key & (entries_.size() - 2)];
        Entry& entry =
            pair[pair[1].key == key || (pair[0].key != key && pair[1].count < pair[0].count) ? 1 : 0];
        const bool isNew = entry.key != key;
        entry = {key, isNew ? 1 : entry.count + 1};
        const std::uint32_t count = entry.count;
        if (isNew && ++newcomers_ > entries_.size() / 2 && 4 * entries_.size() <= mostEntries_)
            grow();
        return static_cast<int>(std::min(count, (1U << 30) + 1));
    }

private:
    struct Entry {
        std::uint32_t key = 0;
        std::uint32_t count = 0;
    };

    void grow() {
        const Vector<Entry> old =
            std::exchange(entries_, Vector<Entry>(4 * entries_.size(), entries_.get_allocator()));
        for (std::size_t at = 0; at < old.size(); ++at)
            if (old[at].count > 0)
                entries_[(old[at].key & (entries_.size() - 2)) + at % 2] = old[at];
    }

    std::size_t mostEntries_;
    std::size_t newcomers_ = 0;
    Vector<Entry> entries_;
};

} // namespace skn::solver
