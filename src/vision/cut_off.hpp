#pragma once

#include "vision/kinds.hpp"

#include <optional>

namespace skn::vision {

/// A room with walls and pieces that goes on past the picture's edge, or past a window's.
struct CutOff {
    Direction side;
    /// As that of a Reading.
    float cost = 0;
};

std::optional<CutOff> likeliestCutOff(const Kinds& kinds);

} // namespace skn::vision
