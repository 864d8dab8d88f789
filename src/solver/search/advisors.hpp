#pragma once

#include "solver/search/features.hpp"

namespace skn::solver {

/// Each advisor watches one feature, and proposes the best move that improves it.
using Advisor = bool (*)(const Features& before, const Features& after);

constexpr bool keepsPacking(const Features& before, const Features& after) {
    return after.stepsLeft <= before.stepsLeft;
}

constexpr bool harmsNothing(const Features& before, const Features& after) {
    return keepsPacking(before, after) && after.regions <= before.regions;
}

inline constexpr std::array<Advisor, 9> advisors{
    [](const Features& before, const Features& after) { return after.stepsLeft < before.stepsLeft; },
    [](const Features& before, const Features& after) { return after.strays < before.strays; },
    [](const Features& before, const Features& after) { return after.regions < before.regions; },
    [](const Features& before, const Features& after) {
        return after.doors < before.doors && harmsNothing(before, after);
    },
    [](const Features& before, const Features& after) {
        return after.conflicts < before.conflicts && harmsNothing(before, after);
    },
    [](const Features& before, const Features& after) {
        return after.newMobility > 0 && keepsPacking(before, after);
    },
    [](const Features& before, const Features& after) {
        return after.mobility > before.mobility && harmsNothing(before, after);
    },
    [](const Features& before, const Features& after) {
        return after.blockers < before.blockers && keepsPacking(before, after);
    },
    [](const Features& before, const Features& after) {
        return after.routeLength < before.routeLength && keepsPacking(before, after);
    },
};

/// The first ones: packing, strays and regions.
inline constexpr std::size_t mainAdvisors = 3;

} // namespace skn::solver
