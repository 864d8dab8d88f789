#pragma once

#include "vision/lattice.hpp"
#include "vision/pyramid.hpp"

#include <stop_token>

namespace skn::vision {

struct LikelyLattice {
    Lattice lattice;
    /// 0 for the likeliest. Each 1 more about halves the odds.
    float cost = 0;
};

/// The grids on which a board may lie, the likeliest first.
std::vector<LikelyLattice> likelyLattices(const Pyramid& picture, const std::stop_token& stop);

} // namespace skn::vision
