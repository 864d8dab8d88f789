#include "export/animation/palette.hpp"

#include "skin/pixels.hpp"

#include <QVector3D>

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace skn {
namespace {

struct WeightedColour {
    QVector3D colour;
    float weight = 0;
};

// A colour weighs the root of its count, so that a small bright hat holds its own against a wide floor.
std::vector<WeightedColour> histogramOf(std::span<const QImage> samples) {
    std::unordered_map<QRgb, int> counts;
    for (const QImage& sample : samples)
        for (int y = 0; y < sample.height(); ++y)
            for (const QRgb pixel : constRow(sample, y))
                ++counts[pixel];
    std::vector<std::pair<QRgb, int>> sorted(counts.begin(), counts.end());
    std::ranges::sort(sorted);
    std::vector<WeightedColour> histogram;
    histogram.reserve(sorted.size());
    for (const auto& [pixel, count] : sorted)
        histogram.push_back({QVector3D(static_cast<float>(qRed(pixel)), static_cast<float>(qGreen(pixel)),
                                       static_cast<float>(qBlue(pixel))),
                             std::sqrt(static_cast<float>(count))});
    return histogram;
}

/// Colours that one palette entry stands for.
struct Cluster {
    explicit Cluster(std::span<WeightedColour> colours) : members(colours) {
        float weight = 0;
        for (const WeightedColour& member : members) {
            mean += member.colour * member.weight;
            weight += member.weight;
        }
        mean /= weight;
        for (const WeightedColour& member : members)
            spread += (member.colour - mean) * (member.colour - mean) * member.weight;
    }

    float error() const { return members.size() > 1 ? spread.x() + spread.y() + spread.z() : 0; }
    int widestChannel() const {
        const std::array channels{spread.x(), spread.y(), spread.z()};
        return static_cast<int>(std::ranges::max_element(channels) - channels.begin());
    }

    std::span<WeightedColour> members;
    QVector3D mean;
    QVector3D spread;
};

/// Halves the worst cluster, again and again. Few enough colours each end up alone, and so stay exact.
std::vector<Cluster> clustersOf(std::span<WeightedColour> histogram, std::size_t count) {
    std::vector<Cluster> clusters{Cluster(histogram)};
    while (clusters.size() < count) {
        Cluster& worst = *std::ranges::max_element(clusters, {}, &Cluster::error);
        if (worst.error() == 0)
            break;
        const std::span<WeightedColour> members = worst.members;
        const int channel = worst.widestChannel();
        const auto upper = std::partition(members.begin(), members.end(), [&](const WeightedColour& each) {
            return each.colour[channel] <= worst.mean[channel];
        });
        const std::size_t lower = std::clamp<std::size_t>(upper - members.begin(), 1, members.size() - 1);
        worst = Cluster(members.first(lower));
        clusters.emplace_back(members.subspan(lower));
    }
    return clusters;
}

int squaredDistance(QRgb one, QRgb other) {
    const auto squared = [](int difference) { return difference * difference; };
    return squared(qRed(one) - qRed(other)) + squared(qGreen(one) - qGreen(other)) +
           squared(qBlue(one) - qBlue(other));
}

} // namespace

Palette::Palette(std::span<const QImage> samples, std::size_t mostColours) : recent_(1 << 16) {
    std::vector<WeightedColour> histogram = histogramOf(samples);
    for (const Cluster& cluster : clustersOf(histogram, mostColours))
        colours_.push_back(
            qRgb(qRound(cluster.mean.x()), qRound(cluster.mean.y()), qRound(cluster.mean.z())));
}

std::uint8_t Palette::indexOf(QRgb colour) {
    constexpr quint32 goldenRatioHash = 2654435761U;
    Answer& answer = recent_[colour * goldenRatioHash >> 16];
    if (answer.colour != colour) {
        // The index rides in the low byte, so that one minimum finds both.
        int best = std::numeric_limits<int>::max();
        for (int index = 0; index < std::ssize(colours_); ++index)
            best = std::min(best, squaredDistance(colour, colours_[index]) << 8 | index);
        answer = {colour, static_cast<std::uint8_t>(best)};
    }
    return answer.index;
}

} // namespace skn
