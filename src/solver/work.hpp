#pragma once

#include <cstdint>

namespace skn::solver {

/// Effort is counted and never timed, so that a search can be repeated. A unit is a look at one square, which
/// takes about 10 ns.
using Work = std::int64_t;

/// Roughly, on a computer of 2023.
inline constexpr Work millisecond = 100'000;

/// A step of a search that has done this much looks for a way to end, so that a slice stays short.
inline constexpr Work mostWorkOfStep = 30 * millisecond;

} // namespace skn::solver
