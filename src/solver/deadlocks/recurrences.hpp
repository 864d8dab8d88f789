#pragma once

#include "solver/position_table.hpp"

namespace skn::solver {

/// Counts how often each small problem comes up. A common one is worth a longer search, so the effort that it
/// gets grows with the work that a proof would save.
class Recurrences {
public:
    Recurrences(const Layout& layout, Budget& budget) : seen_(layout, budget), counts_(&budget) {}

    /// The count if it has just become a power of four, and otherwise 0.
    int note(const Position& problem) {
        const auto [id, isNew] = seen_.insert(problem);
        if (isNew)
            counts_.push_back(0);
        const std::uint32_t count = ++counts_[id];
        return std::has_single_bit(count) && std::countr_zero(count) % 2 == 0 ? static_cast<int>(count) : 0;
    }

private:
    PositionTable seen_;
    Vector<std::uint32_t> counts_;
};

} // namespace skn::solver
