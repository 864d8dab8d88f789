#pragma once

#include <cstdint>

namespace skn {

/// Seeded chance that is the same on every machine, which the standard distributions are not. It is
/// SplitMix64.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
        return bits ^ bits >> 31;
    }
    /// From 0 to `count` - 1.
    int below(int count) { return static_cast<int>((next() >> 32) * count >> 32); }
    int between(int least, int most) { return least + below(most - least + 1); }
    bool oneIn(int count) { return below(count) == 0; }
    /// One of many streams that have nothing to do with each other.
    Random branch(std::uint64_t number) const {
        return Random(Random(Random(state_).next() + number).next());
    }

private:
    std::uint64_t state_;
};

} // namespace skn
