#include "vision/looks.hpp"

#include <algorithm>
#include <numeric>

namespace skn::vision {
namespace {

constexpr int lookSide = CellLook::side;

/// The rim counts less, as the neighbours and their shadows reach into it.
constexpr CellLook::Map lookWeights = [] {
    CellLook::Map weights{};
    float sum = 0;
    const auto along = [](int at) { return at == 0 || at == lookSide - 1 ? 0.1F : 1.0F; };
    for (int at = 0; at < CellLook::count; ++at)
        sum += weights[at] = along(at % lookSide) * along(at / lookSide);
    for (float& weight : weights)
        weight /= sum;
    return weights;
}();

} // namespace

CellLook::CellLook(const Colours& colours) : colours_(colours) {
    const Map slopes = outline();
    for (int at = 0; at < count; ++at) {
        mean_ = mean_ + colours[at] * lookWeights[at];
        busyness_ += lookWeights[at] * slopes[at] * slopes[at];
    }
    busyness_ = std::sqrt(busyness_);
}

CellLook::Map CellLook::outline() const {
    Map slopes{};
    for (int at = 0; at < count; ++at) {
        const int beside = at % side == side - 1 ? at - 1 : at + 1;
        const int below = at / side == side - 1 ? at - side : at + side;
        slopes[at] = std::sqrt((colours_[at] - colours_[beside]).squared() +
                               (colours_[at] - colours_[below]).squared());
    }
    return slopes;
}

float CellLook::detail() const {
    const Map slopes = outline();
    const float mean = std::accumulate(slopes.begin(), slopes.end(), 0.0F) / count;
    return mean * mean / (mean * mean + 64);
}

float CellLook::roundness() const {
    float across = 0;
    float down = 0;
    for (int at = 0; at < count; ++at) {
        across += at % side == 0 ? 0 : (colours_[at] - colours_[at - 1]).length();
        down += at < side ? 0 : (colours_[at] - colours_[at - side]).length();
    }
    return std::min(across, down) / (std::max(across, down) + 1);
}

float CellLook::symmetry() const {
    float lopsided = 0;
    float variance = 500;
    for (int at = 0; at < count; ++at) {
        lopsided += (colours_[at] - colours_[at + side - 1 - 2 * (at % side)]).squared() / 2;
        variance += (colours_[at] - mean_).squared();
    }
    return std::max(0.0F, 1 - lopsided / variance);
}

float CellLook::centredness() const {
    const Colour ground =
        (colours_[0] + colours_[side - 1] + colours_[count - side] + colours_[count - 1]) * 0.25F;
    float mass = 0;
    float lopsided = 0;
    for (int at = 0; at < count; ++at) {
        const float mark = (colours_[at] - ground).length();
        mass += mark;
        lopsided += std::abs(mark - (colours_[at + side - 1 - 2 * (at % side)] - ground).length()) / 2 +
                    std::abs(mark - (colours_[count - side - at + 2 * (at % side)] - ground).length()) / 2;
    }
    return std::max(0.0F, mass - 1.5F * lopsided) / (mass + 150) * roundness();
}

CellLook CellLook::blendedWith(const CellLook& other, float share) const {
    Colours blend;
    for (int at = 0; at < count; ++at)
        blend[at] = colours_[at] + (other.colours_[at] - colours_[at]) * share;
    return CellLook(blend);
}

float CellLook::distanceTo(const CellLook& other) const {
    float sum = 0;
    for (int at = 0; at < count; ++at) {
        const float squared = (colours_[at] - other.colours_[at]).squared();
        sum += lookWeights[at] * squared * squared;
    }
    return std::sqrt(std::sqrt(sum)) / noiseWith(other);
}

std::array<float, 4> CellLook::quarterDistancesTo(const CellLook& other) const {
    constexpr int half = side / 2;
    std::array<float, 4> distances{};
    for (int quarter = 0; quarter < 4; ++quarter) {
        float sum = 0;
        for (int y = 0; y <= half; ++y)
            for (int x = 0; x <= half; ++x) {
                const int at = (quarter / 2 * half + y) * side + quarter % 2 * half + x;
                const float squared = (colours_[at] - other.colours_[at]).squared();
                sum += lookWeights[at] * squared * squared;
            }
        distances[quarter] = std::sqrt(std::sqrt(3 * sum)) / noiseWith(other);
    }
    return distances;
}

float CellLook::paletteDistanceTo(const CellLook& other) const {
    // The middle, and the eight places around it at some distance.
    constexpr std::array places{8, 10, 12, 22, 24, 26, 36, 38, 40};
    float sum = (mean_ - other.mean_).length() * 4;
    for (const auto& [one, two] : {std::pair(this, &other), std::pair(&other, this)})
        for (const int at : places) {
            float nearest = std::numeric_limits<float>::max();
            for (const int each : places)
                nearest = std::min(nearest, (one->colours_[at] - two->colours_[each]).squared());
            sum += std::sqrt(nearest);
        }
    return sum / (2 * places.size() + 4) / noiseWith(other);
}

CellLook::Map CellLook::differencesFrom(const CellLook& other) const {
    Map differences{};
    for (int at = 0; at < count; ++at)
        differences[at] = (colours_[at] - other.colours_[at]).length();
    return differences;
}

float correlationOf(const CellLook::Map& one, const CellLook::Map& other) {
    const auto covariance = [](const CellLook::Map& first, const CellLook::Map& second) {
        return std::inner_product(first.begin(), first.end(), second.begin(), 0.0F) -
               std::accumulate(first.begin(), first.end(), 0.0F) *
                   std::accumulate(second.begin(), second.end(), 0.0F) / CellLook::count;
    };
    // The constant keeps the noise of two plain cells from correlating.
    return covariance(one, other) /
           std::sqrt((covariance(one, one) + 100) * (covariance(other, other) + 100));
}

Grid<CellLook> looksOf(const Pyramid& picture, const Lattice& lattice) {
    // One more than a look has, since the samples on the lines belong to no cell.
    constexpr int perCell = lookSide + 1;
    Grid<CellLook> looks(lattice.cells.width(), lattice.cells.height());
    const QSizeF step = lattice.grid.cell / perCell;
    Sampler sampler(picture, lattice.grid.origin + QPointF(step.width(), step.height()), step,
                    lattice.cells * perCell);
    std::vector<CellLook::Colours> cells(looks.width());
    for (int y = 0; y < looks.height(); ++y) {
        for (int line = 0; line < lookSide; ++line) {
            const std::vector<Colour> row = sampler.row(y * perCell + line);
            for (int x = 0; x < looks.width(); ++x)
                std::copy_n(&row[x * perCell], lookSide, &cells[x][line * lookSide]);
        }
        for (int x = 0; x < looks.width(); ++x)
            looks[{x, y}] = CellLook(cells[x]);
    }
    return looks;
}

} // namespace skn::vision
