#include "formats/common/tile_sample.hpp"

#include "skin/pixels.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace skn::sheet {
namespace {

using Channels = std::array<double, 4>;

bool liesInZone(std::size_t point, TileSample::Zone zone) {
    using enum TileSample::Zone;
    constexpr int side = TileSample::side;
    const auto depthOf = [](int along) { return std::min(along, side - 1 - along); };
    const int fromSides = depthOf(static_cast<int>(point) % side);
    const int fromTopOrBottom = depthOf(static_cast<int>(point) / side);
    const int depth = std::min(fromSides, fromTopOrBottom);
    switch (zone) {
    case Middle:
        return depth >= side / 4;
    case Inside:
        return depth >= side / 8;
    case Rim:
        return depth == 0;
    case LeftAndRight:
        return fromSides == 1 && fromTopOrBottom >= side / 4;
    case TopAndBottom:
        return fromTopOrBottom == 1 && fromSides >= side / 4;
    case Whole:
        break;
    }
    return true;
}

double channelGap(const Channels& one, const Channels& other) {
    double gap = 0;
    for (std::size_t index = 0; index < one.size(); ++index)
        gap = std::max(gap, std::abs(one[index] - other[index]));
    return gap;
}

void addChannels(Channels& sum, const Channels& colour, double weight) {
    for (std::size_t index = 0; index < sum.size(); ++index)
        sum[index] += colour[index] * weight;
}

double meanOfValues(const std::vector<double>& values) {
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

} // namespace

TileSample::TileSample(const QImage& image, QRect area) {
    constexpr int probes = 4;
    constexpr int steps = side * probes;
    const auto along = [](int step, int length) { return static_cast<int>((step + 0.5) * length / steps); };
    for (int y = 0; y < steps; ++y) {
        const std::span<const QRgb> row = constRow(image, area.y() + along(y, area.height()));
        for (int x = 0; x < steps; ++x) {
            const QRgb seen = qPremultiply(row[area.x() + along(x, area.width())]);
            addChannels(points_[y / probes * side + x / probes],
                        {1.0 * qRed(seen), 1.0 * qGreen(seen), 1.0 * qBlue(seen), 1.0 * qAlpha(seen)},
                        1.0 / (probes * probes));
        }
    }
}

TileSample TileSample::on(const TileSample& ground) const {
    TileSample drawn = *this;
    for (std::size_t point = 0; point < pointCount; ++point)
        addChannels(drawn.points_[point], ground.points_[point], 1 - points_[point].back() / 255);
    return drawn;
}

TileSample TileSample::filledWith(const Colour& colour) const {
    TileSample filled = *this;
    filled.points_.fill(colour);
    return filled;
}

TileSample TileSample::backdrop() const {
    return filledWith(points_[2 * side - 2]);
}

TileSample::Colour TileSample::toneOf(Zone zone) const {
    Colour sum{};
    int count = 0;
    for (std::size_t point = 0; point < pointCount; ++point) {
        if (liesInZone(point, zone)) {
            addChannels(sum, points_[point], 1);
            ++count;
        }
    }
    Colour tone{};
    addChannels(tone, sum, 1.0 / count);
    return tone;
}

double TileSample::cover() const {
    return toneOf(Zone::Whole).back();
}

bool TileSample::isPlain() const {
    // JPEG rings towards a tile's edge.
    const TileSample plain = filledWith(toneOf(Zone::Middle));
    return gapTo(plain, Zone::Middle) < 4 && gapTo(plain, Zone::Inside) < 12;
}

std::vector<double> TileSample::gapsTo(const TileSample& other, Zone zone) const {
    std::vector<double> gaps;
    for (std::size_t point = 0; point < pointCount; ++point)
        if (liesInZone(point, zone))
            gaps.push_back(channelGap(points_[point], other.points_[point]));
    return gaps;
}

double TileSample::gapTo(const TileSample& other, Zone zone) const {
    return meanOfValues(gapsTo(other, zone));
}

double TileSample::shareWithin(double gap, const TileSample& other, Zone zone) const {
    std::vector<double> gaps = gapsTo(other, zone);
    for (double& each : gaps)
        each = each < gap ? 1 : 0;
    return meanOfValues(gaps);
}

double TileSample::toneGapTo(const TileSample& other) const {
    return channelGap(toneOf(Zone::Whole), other.toneOf(Zone::Whole));
}

// The step from each point to the next, less the mean step. The root lets faint lines count beside strong
// ones.
std::vector<double> TileSample::outline() const {
    std::vector<double> steps;
    for (std::size_t point = 0; point < pointCount; ++point) {
        if (point % side > 0)
            steps.push_back(std::sqrt(channelGap(points_[point], points_[point - 1])));
        if (point >= side)
            steps.push_back(std::sqrt(channelGap(points_[point], points_[point - side])));
    }
    const double mean = meanOfValues(steps);
    for (double& step : steps)
        step -= mean;
    return steps;
}

double TileSample::shapeLikeness(const TileSample& other) const {
    const auto product = [](const std::vector<double>& one, const std::vector<double>& two) {
        return std::inner_product(one.begin(), one.end(), two.begin(), 0.0);
    };
    const std::vector<double> ours = outline();
    const std::vector<double> theirs = other.outline();
    const double scale = std::sqrt(product(ours, ours) * product(theirs, theirs));
    return scale > 1 ? product(ours, theirs) / scale : 0;
}

} // namespace skn::sheet
