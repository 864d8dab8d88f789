#include "authoring/capture/cell_sizes.hpp"

#include "authoring/capture/board_grid.hpp"

#include <algorithm>
#include <cmath>

namespace skn::capture {
namespace {

struct Edge {
    int position;
    QRgb before;
    QRgb after;
};

std::vector<Edge> edgesOf(const std::vector<QRgb>& line) {
    constexpr int faintest = 18;
    std::vector<Edge> edges;
    int earlier = 0;
    int current = 0;
    for (int at = 1; at < std::ssize(line); ++at) {
        const int next = distanceOf(line[at - 1], line[at]);
        if (current >= faintest && current > earlier && current >= next)
            edges.push_back({at - 1, line[at - 2], line[at - 1]});
        earlier = current;
        current = next;
    }
    return edges;
}

/// For each distance, how often an edge is followed at that distance by one of the same two colours.
std::vector<int> repeatsAlong(const Pyramid& picture, bool across, int longest) {
    constexpr int mostLines = 160;
    constexpr std::size_t mostFollowers = 48;
    const QSize size = across ? picture.size() : picture.size().transposed();
    std::vector<int> votes(longest + 3);
    std::vector<QRgb> line(size.width());
    // An odd step meets every part of a tile in turn.
    for (int offset = 0; offset < size.height(); offset += (size.height() / mostLines) | 1) {
        for (int at = 0; at < size.width(); ++at)
            line[at] = across ? picture.pixel(at, offset) : picture.pixel(offset, at);
        const std::vector<Edge> edges = edgesOf(line);
        for (std::size_t first = 0; first < edges.size(); ++first) {
            const Edge& edge = edges[first];
            const int slack = distanceOf(edge.before, edge.after);
            for (std::size_t next = first + 1; next < std::min(edges.size(), first + mostFollowers); ++next) {
                const int gap = edges[next].position - edge.position;
                if (gap >= std::ssize(votes))
                    break;
                if (distanceOf(edge.before, edges[next].before) + distanceOf(edge.after, edges[next].after) <
                    slack)
                    ++votes[gap];
            }
        }
    }
    return votes;
}

/// The distances that stand out from those beside them, strongest first.
std::vector<double> periodsOf(const std::vector<int>& votes) {
    constexpr std::size_t mostPeriods = 8;
    std::vector<std::pair<double, double>> peaks;
    for (auto gap = static_cast<std::size_t>(smallestCell); gap + 2 < votes.size(); ++gap) {
        const double base = (votes[gap - 2] + votes[gap + 2]) / 2.0;
        if (votes[gap] <= base || votes[gap] <= votes[gap - 1] || votes[gap] < votes[gap + 1])
            continue;
        // A fractional period shares its votes between the whole distances on either side.
        const double less = std::max(votes[gap - 1] - base, 0.0);
        const double more = std::max(votes[gap + 1] - base, 0.0);
        const double strength = less + votes[gap] - base + more;
        const double fraction = (more - less) / strength;
        peaks.emplace_back(strength, static_cast<double>(gap) + (std::abs(fraction) < 0.06 ? 0 : fraction));
    }
    std::ranges::sort(peaks, std::greater());
    std::vector<double> periods;
    for (std::size_t index = 0; index < std::min(peaks.size(), mostPeriods); ++index)
        periods.push_back(peaks[index].second);
    return periods;
}

} // namespace

std::vector<QSizeF> repeatingCellSizes(const Pyramid& picture, QSize cells) {
    const QSizeF largest(1.0 * picture.size().width() / cells.width(),
                         1.0 * picture.size().height() / cells.height());
    const std::vector<double> widths = periodsOf(repeatsAlong(picture, true, qRound(largest.width()) + 1));
    const std::vector<double> heights = periodsOf(repeatsAlong(picture, false, qRound(largest.height()) + 1));
    std::vector<QSizeF> sizes;
    const auto add = [&](QSizeF size) {
        const auto isNear = [&](QSizeF known) {
            return std::abs(known.width() / size.width() - 1) * cells.width() < 0.1 &&
                   std::abs(known.height() / size.height() - 1) * cells.height() < 0.1;
        };
        if (size.width() <= 2 * size.height() && size.height() <= 2 * size.width() &&
            std::ranges::none_of(sizes, isNear))
            sizes.push_back(size);
    };
    add(largest);
    for (std::size_t rank = 0; rank < std::max(widths.size(), heights.size()); ++rank)
        for (const std::vector<double>* periods : {&widths, &heights})
            if (rank < periods->size())
                add({(*periods)[rank], (*periods)[rank]});
    constexpr std::size_t mostOblong = 4;
    for (std::size_t column = 0; column < std::min(widths.size(), mostOblong); ++column)
        for (std::size_t row = 0; row < std::min(heights.size(), mostOblong); ++row)
            add({widths[column], heights[row]});
    return sizes;
}

std::vector<QSizeF> steppedCellSizes(QSize picture, QSize cells) {
    // A step moves the ends of the board by a third of a cell.
    const double step = 1 + std::clamp(0.66 / std::max(cells.width(), cells.height()), 0.02, 0.08);
    const double least =
        std::max(2 * smallestCell, std::sqrt(1.0 * picture.width() * picture.height()) / 100);
    std::vector<QSizeF> sizes;
    double side = std::min(1.0 * picture.width() / cells.width(), 1.0 * picture.height() / cells.height());
    while (side >= least) {
        sizes.emplace_back(side, side);
        side /= step;
    }
    return sizes;
}

} // namespace skn::capture
