#pragma once

#include <cstdint>
#include <vector>

namespace skn {

enum class Sound : std::uint8_t { Step, Push, Goal, Undo, Win };

inline constexpr int soundRate = 44'100;

/// One channel, from -1 to 1, of which each sound uses less than a fifth.
std::vector<float> samplesOf(Sound sound);

} // namespace skn
