#include "generator/wish.hpp"

namespace skn {

void Attempt::noteMiss(Miss kind, int value, const Wish& wish) {
    const auto nearness = [&](Miss each, int reach) {
        return std::pair(each, each == Miss::Difficulty ? -wish.difficulty->distanceTo(reach) : reach);
    };
    if (nearness(kind, value) > nearness(miss, reached)) {
        miss = kind;
        reached = value;
    }
}

} // namespace skn
