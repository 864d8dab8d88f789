#pragma once

#include <algorithm>
#include <cstdint>

namespace skn::solver {

/// Packs numbers into one that sorts by the first, then by the second, and so on. A number too large for its
/// bits counts as the largest.
class SortKey {
public:
    SortKey& then(int number, int bits) {
        key_ = key_ << bits | static_cast<std::uint64_t>(std::clamp(number, 0, (1 << bits) - 1));
        return *this;
    }
    std::uint64_t value() const { return key_; }

private:
    std::uint64_t key_ = 0;
};

} // namespace skn::solver
