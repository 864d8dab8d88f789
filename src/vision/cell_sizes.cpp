#include "vision/cell_sizes.hpp"

#include "skin/pixels.hpp"
#include "vision/board_grid.hpp"
#include "vision/samples.hpp"

#include <algorithm>
#include <numeric>

namespace skn::vision {
namespace {

using Curve = std::vector<float>;

/// Leaves what stands out from the values around it.
Curve peaksOf(const Curve& curve, int reach) {
    Curve peaks(curve.size());
    for (int at = 0; at < std::ssize(curve); ++at) {
        const int around = std::min({reach, at, static_cast<int>(curve.size()) - 1 - at});
        peaks[at] = curve[at] -
                    std::accumulate(&curve[at - around], &curve[at + around] + 1, 0.0F) / (2 * around + 1);
    }
    return peaks;
}

void addCorrelation(const Curve& values, int at, Curve& sums) {
    const float value = values[at];
    for (std::size_t gap = 0, gaps = std::min(sums.size(), values.size() - at); gap < gaps; ++gap)
        sums[gap] += value * values[at + gap];
}

/// For each distance along one axis, how well the picture's edges agree with those that much further on.
class Repeats {
public:
    Repeats(const QImage& image, bool across)
        : length_(across ? image.width() : image.height()), agreement_(length_), likeness_(length_) {
        constexpr int mostLines = 300;
        const int lines = across ? image.height() : image.width();
        Curve alike(length_);
        Curve edgeSums(length_);
        // An odd step meets every part of a tile in turn.
        for (int line = 0; line < lines; line += (lines / mostLines) | 1)
            addLine(
                [&](int at) {
                    return Colour::of(across ? constRow(image, line)[at] : constRow(image, at)[line]);
                },
                alike, edgeSums);
        // Plain walls have few edges on any one line, but all of theirs lie on the grid. The root keeps a
        // window's long edges from deciding.
        std::ranges::transform(edgeSums, edgeSums.begin(), [](float sum) { return std::sqrt(sum); });
        const Curve edges = peaksOf(edgeSums, 4);
        Curve aligned(length_);
        for (int at = 0; at < length_; ++at)
            addCorrelation(edges, at, aligned);
        alike = normalised(peaksOf(alike, 4));
        aligned = normalised(aligned);
        for (int gap = 0; gap < length_; ++gap) {
            agreement_[gap] = alike[gap] + aligned[gap];
            likeness_[gap] = alike[gap] + 0.1F * aligned[gap];
        }
    }

    double strengthOf(double pitch) const { return combOf(agreement_, pitch, 0.82); }
    /// Better for telling two near pitches apart, since the two faces of a thin wall are not a cell apart.
    /// The far multiples count most, as such an error is the same in each.
    double exactnessOf(double pitch) const { return combOf(likeness_, pitch, 1.3); }

private:
    static Curve normalised(Curve curve) {
        const float highest = *std::max_element(curve.begin() + static_cast<int>(smallestCell), curve.end());
        for (float& value : curve)
            value = highest > 0 ? value / highest : 0;
        return curve;
    }

    /// Of a pitch and its first multiples, which pin it down to a small fraction of a pixel.
    double combOf(const Curve& curve, double pitch, double growth) const {
        double sum = 0;
        double weight = 1;
        for (double gap = pitch; gap + 2 < length_ && weight > 0.1 && weight < 30; gap += pitch) {
            // A cubic through four values, since straight lines would put every peak on a whole pixel.
            const float* near = &curve[static_cast<int>(gap) - 1];
            const double part = gap - std::floor(gap);
            sum += weight * (near[1] + 0.5 * part *
                                           (near[2] - near[0] +
                                            part * (2 * near[0] - 5 * near[1] + 4 * near[2] - near[3] +
                                                    part * (3 * (near[1] - near[2]) + near[3] - near[0]))));
            weight *= growth;
        }
        return sum;
    }

    template <class ColourAt>
    void addLine(ColourAt colourAt, Curve& alike, Curve& edgeSums) const {
        constexpr float faintest = 5;
        std::array<Curve, 3> changes{Curve(length_), Curve(length_), Curve(length_)};
        Curve strengths(length_);
        Colour before = colourAt(0);
        for (int at = 1; at < length_; ++at) {
            const Colour change = colourAt(at) - before;
            before = before + change;
            // A strong edge counts little more than a clear one.
            const Colour bounded = change * (1 / (change.length() + 30));
            strengths[at] = change.length();
            edgeSums[at] += strengths[at] < faintest ? 0 : bounded.length();
            changes[0][at] = bounded.light;
            changes[1][at] = bounded.blue;
            changes[2][at] = bounded.red;
        }
        for (int at = 1; at + 1 < length_; ++at)
            if (strengths[at] >= faintest && strengths[at] > strengths[at - 1] &&
                strengths[at] >= strengths[at + 1])
                for (const Curve& channel : changes)
                    addCorrelation(channel, at, alike);
    }

    int length_;
    Curve agreement_;
    Curve likeness_;
};

struct Pitch {
    double strength;
    double pixels;
};

/// The strongest first, and no two nearly the same.
template <class StrengthOf>
std::vector<Pitch> strongestPitches(double least, double most, std::size_t count, StrengthOf strengthOf) {
    std::vector<Pitch> tried;
    for (int step = 0; least * std::pow(1.0005, step) <= most; ++step)
        tried.push_back({strengthOf(least * std::pow(1.0005, step)), least * std::pow(1.0005, step)});
    std::vector<Pitch> peaks;
    for (std::size_t at = 1; at + 1 < tried.size(); ++at)
        if (tried[at].strength > std::max(0.0, tried[at - 1].strength) &&
            tried[at].strength >= tried[at + 1].strength)
            peaks.push_back(tried[at]);
    std::ranges::sort(peaks, std::greater(), &Pitch::strength);
    std::vector<Pitch> strongest;
    for (const Pitch peak : peaks)
        if (strongest.size() < count && std::ranges::none_of(strongest, [&](Pitch other) {
                return std::abs(other.pixels / peak.pixels - 1) < 0.025;
            }))
            strongest.push_back(peak);
    return strongest;
}

/// The best within two hundredths of a rough one.
template <class ExactnessOf>
double exactPitchNear(double rough, ExactnessOf exactnessOf) {
    std::pair<double, double> best{exactnessOf(rough), rough};
    for (int step = -40; step <= 40; ++step)
        best = std::max(best, {exactnessOf(rough * (1 + step * 0.0005)), rough * (1 + step * 0.0005)});
    return best.second;
}

} // namespace

std::vector<QSizeF> repeatingCellSizes(const Pyramid& picture) {
    constexpr int longestLine = 2100;
    constexpr double mostCellsInLine = 250;
    int halvings = 0;
    while (halvings + 1 < picture.levelCount() &&
           std::max(picture.size().width(), picture.size().height()) >> halvings > longestLine)
        ++halvings;
    const QImage& image = picture.level(halvings);
    const double least =
        std::max(smallestCell * 1.4, std::max(image.width(), image.height()) / mostCellsInLine);
    if (std::min(image.width(), image.height()) < 3 * least)
        return {};
    const Repeats across(image, true);
    const Repeats down(image, false);
    const auto ofWidth = [&](double pitch) { return across.strengthOf(pitch); };
    const auto ofHeight = [&](double pitch) { return down.strengthOf(pitch); };
    const QSizeF most = QSizeF(image.size()) / 2.9;

    std::vector<QSizeF> sizes;
    const auto add = [&](QSizeF size) {
        const auto isNear = [&](QSizeF known) {
            return std::abs(known.width() / size.width() - 1) + std::abs(known.height() / size.height() - 1) <
                   0.004;
        };
        constexpr double mostOblong = 2.6;
        if (size.width() <= mostOblong * size.height() && size.height() <= mostOblong * size.width() &&
            std::ranges::none_of(sizes, isNear))
            sizes.push_back(size);
    };
    for (const Pitch side :
         strongestPitches(least, std::min(most.width(), most.height()), 12,
                          [&](double pitch) { return ofWidth(pitch) + ofHeight(pitch); })) {
        const double exact = exactPitchNear(
            side.pixels, [&](double pitch) { return across.exactnessOf(pitch) + down.exactnessOf(pitch); });
        add({exact, exact});
    }
    const std::vector<Pitch> widths = strongestPitches(least, most.width(), 5, ofWidth);
    const std::vector<Pitch> heights = strongestPitches(least, most.height(), 5, ofHeight);
    for (std::size_t column = 0; column < widths.size(); ++column)
        for (std::size_t row = 0; row < heights.size() && column + row < 6; ++row)
            add({exactPitchNear(widths[column].pixels,
                                [&](double pitch) { return across.exactnessOf(pitch); }),
                 exactPitchNear(heights[row].pixels, [&](double pitch) { return down.exactnessOf(pitch); })});
    // Two pitches fit better than one by chance alone, so an oblong cell must fit clearly better.
    std::ranges::stable_sort(sizes, std::greater(), [&](QSizeF size) {
        return (ofWidth(size.width()) + ofHeight(size.height())) *
               (std::abs(size.width() / size.height() - 1) < 0.03 ? 1 : 0.75);
    });
    for (QSizeF& size : sizes)
        size *= 1 << halvings;
    return sizes;
}

} // namespace skn::vision
