#include "authoring/capture/rough_search.hpp"

#include "skin/pixels.hpp"

#include <algorithm>
#include <cmath>

namespace skn::capture {
namespace {

struct RatedGrid {
    BoardGrid grid;
    double rating;
};

void keepBest(std::vector<RatedGrid>& grids, std::size_t count) {
    std::ranges::stable_sort(grids, std::greater(), &RatedGrid::rating);
    grids.resize(std::min(grids.size(), count));
}

/// Slides the board over the picture, a third of a cell at a time, and compares one colour of each cell.
class Slider {
public:
    Slider(const Pyramid& picture, const Expectations& expected, QSizeF cell)
        : cell_(cell), step_(cell / stepsPerCell), samples_(qRound(picture.size().width() / step_.width()),
                                                            qRound(picture.size().height() / step_.height())),
          slack_(samples_ - QSize(expected.board.width(), expected.board.height()) * stepsPerCell) {
        if (!slack_.isValid())
            return;
        small_ = picture.sampled({0, 0, samples_.width() * step_.width(), samples_.height() * step_.height()},
                                 samples_);
        alike_ = offsetsOf(expected.alike);
        unlike_ = offsetsOf(expected.unlike);
        // A large difference counts little more than a clear one, so that no single cell decides.
        for (std::size_t distance = 0; distance < clarity_.size(); ++distance)
            clarity_[distance] = static_cast<float>(distance) / (static_cast<float>(distance) + 30);
    }

    std::optional<RatedGrid> best() const {
        std::optional<RatedGrid> found;
        double toBeat = 0.03;
        for (int y = 0; y <= slack_.height(); ++y) {
            const QRgb* row = constRow(small_, y).data();
            for (int x = 0; x <= slack_.width(); ++x) {
                // Nearly every place fails on the first few pairs.
                const double glance = difference(row + x, unlike_, 6);
                if (glance < toBeat / 2 || glance - difference(row + x, alike_, 6) < toBeat / 3)
                    continue;
                const double rating = difference(row + x, unlike_, 64) - difference(row + x, alike_, 64);
                if (rating > toBeat) {
                    toBeat = rating;
                    found = {{{x * step_.width(), y * step_.height()}, cell_}, rating};
                }
            }
        }
        return found;
    }

private:
    static constexpr int stepsPerCell = 3;
    using Offsets = std::vector<std::pair<int, int>>;

    Offsets offsetsOf(const std::vector<CellPair>& pairs) const {
        const auto middleOf = [&](Cell at) {
            return (at.y * stepsPerCell + 1) * samples_.width() + at.x * stepsPerCell + 1;
        };
        Offsets offsets;
        for (const CellPair& pair : pairs)
            offsets.emplace_back(middleOf(pair.one), middleOf(pair.other));
        return offsets;
    }

    double difference(const QRgb* corner, const Offsets& pairs, std::size_t most) const {
        const std::size_t count = std::min(pairs.size(), most);
        const float* clarity = clarity_.data();
        const std::pair<int, int>* pair = pairs.data();
        float sum = 0;
        for (std::size_t index = 0; index < count; ++index)
            sum += clarity[distanceOf(corner[pair[index].first], corner[pair[index].second])];
        return count == 0 ? 0 : sum / static_cast<float>(count);
    }

    QSizeF cell_;
    QSizeF step_;
    QSize samples_;
    QSize slack_;
    QImage small_;
    Offsets alike_;
    Offsets unlike_;
    std::array<float, 3 * 255 + 1> clarity_{};
};

/// The mean logarithm of the pairs' differences, on which exact copies stand out and outliers do not.
double logDifference(const Pyramid& picture, const BoardGrid& grid, const std::vector<CellPair>& pairs,
                     int detail) {
    std::vector<QRgb> colours(static_cast<std::size_t>(2 * detail) * detail);
    const int count = detail * detail;
    QRgb* one = colours.data();
    QRgb* other = one + count;
    double sum = 0;
    for (const CellPair& pair : pairs) {
        picture.sample({grid.cornerOf(pair.one), grid.cell}, {detail, detail}, one);
        picture.sample({grid.cornerOf(pair.other), grid.cell}, {detail, detail}, other);
        int distance = 0;
        for (int index = 0; index < count; ++index)
            distance += distanceOf(one[index], other[index]);
        sum += std::log(4 + 1.0 * distance / count);
    }
    return pairs.empty() ? 0 : sum / static_cast<double>(pairs.size());
}

/// Moves and stretches a grid for as long as that makes alike cells more alike, and unlike ones less.
class Climber {
public:
    Climber(const Pyramid& picture, const Expectations& expected, int detail)
        : picture_(picture), cells_(expected.board.width(), expected.board.height()), detail_(detail),
          alike_(firstOf(expected.alike, 6 * static_cast<std::size_t>(detail))),
          unlike_(firstOf(expected.unlike, 16)) {}

    /// The steps are in cells.
    RatedGrid climbed(const BoardGrid& start, double firstStep, double lastStep) const {
        RatedGrid best = rated(start);
        double step = firstStep;
        for (int round = 0; round < 14 && step >= lastStep; ++round) {
            const double before = best.rating;
            for (const QMarginsF& move : {QMarginsF(1, 0, 1, 0), QMarginsF(0, 1, 0, 1),
                                          QMarginsF(-1, 0, 1, 0), QMarginsF(0, -1, 0, 1)})
                for (const double way : {step, -step})
                    if (const RatedGrid next = rated(grown(best.grid, move * way));
                        next.rating > best.rating) {
                        best = next;
                        break;
                    }
            if (best.rating < before + 0.02)
                step /= 2;
        }
        return best;
    }

private:
    static std::vector<CellPair> firstOf(std::vector<CellPair> pairs, std::size_t count) {
        pairs.resize(std::min(pairs.size(), count));
        return pairs;
    }

    BoardGrid grown(const BoardGrid& grid, QMarginsF by) const {
        return {grid.origin - QPointF(by.left() * grid.cell.width(), by.top() * grid.cell.height()),
                {grid.cell.width() * (1 + (by.left() + by.right()) / cells_.width()),
                 grid.cell.height() * (1 + (by.top() + by.bottom()) / cells_.height())}};
    }

    RatedGrid rated(const BoardGrid& grid) const {
        return {grid, logDifference(picture_, grid, unlike_, detail_) -
                          logDifference(picture_, grid, alike_, detail_)};
    }

    const Pyramid& picture_;
    QSize cells_;
    int detail_;
    std::vector<CellPair> alike_;
    std::vector<CellPair> unlike_;
};

} // namespace

std::vector<BoardGrid> likelyGrids(const Pyramid& picture, const Expectations& expected,
                                   const std::vector<QSizeF>& cellSizes, const std::stop_token& stop) {
    std::vector<RatedGrid> found;
    for (const QSizeF cell : cellSizes) {
        if (stop.stop_requested())
            return {};
        if (std::min(cell.width(), cell.height()) >= smallestCell)
            if (const std::optional<RatedGrid> best = Slider(picture, expected, cell).best())
                found.push_back(*best);
    }
    keepBest(found, 6);
    const Climber rough(picture, expected, 4);
    for (RatedGrid& each : found)
        each = rough.climbed(each.grid, 0.16, 0.04);
    keepBest(found, 2);
    const Climber fine(picture, expected, 8);
    for (RatedGrid& each : found)
        each = fine.climbed(each.grid, 0.04, 0.15 / std::max(each.grid.cell.width(), 15.0));
    keepBest(found, 2);
    std::vector<BoardGrid> grids;
    for (const RatedGrid& each : found)
        if (std::min(each.grid.cell.width(), each.grid.cell.height()) >= smallestCell - 0.5)
            grids.push_back(each.grid);
    return grids;
}

} // namespace skn::capture
