#include "generator/wish.hpp"

#include <cmath>

namespace skn {

DifficultyRange DifficultyRange::between(double least, double most) {
    const auto tenthsOf = [](double value) {
        return value >= 0 && value <= 10 ? static_cast<int>(std::lround(10 * value)) : -1;
    };
    return {tenthsOf(least), tenthsOf(most)};
}

const char* Wish::fault() const {
    if (size && (std::min(size->x, size->y) < 3 || std::max(size->x, size->y) < 5 ||
                 std::max(size->x, size->y) > Board::longestSide))
        return "the size must be from 5 by 3 to 1000 by 1000";
    if (boxes && (*boxes < 1 || *boxes > mostBoxes))
        return "the number of boxes must be from 1 to 40";
    if (difficulty && (difficulty->least < 0 || difficulty->least > difficulty->most))
        return "the difficulties must be from 0 to 10, the lower first";
    return effort >= 0.001 && effort <= 1e5 ? nullptr : "the effort must be from 0.001 to 100000";
}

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
