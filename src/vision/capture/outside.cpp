#include "vision/capture/outside.hpp"

#include "io/images.hpp"
#include "skin/pixels.hpp"
#include "vision/expectations.hpp"

namespace skn::vision {
namespace {

std::vector<Cell> cellsAround(const ShownBoard& shown) {
    std::vector<Cell> ring;
    for (int y = -1; y <= shown.board.height(); ++y)
        for (int x = -1; x <= shown.board.width(); ++x)
            if (!shown.board.contains({x, y}) && shown.cells.shows({x, y}))
                ring.push_back({x, y});
    return ring;
}

bool mostAreLike(const ShownBoard& shown, const std::vector<Cell>& cells, const QImage& tile) {
    const std::vector<Cell> some = spreadOver(cells, 16);
    const auto alike =
        std::ranges::count_if(some, [&](Cell cell) { return shown.areAlike(shown.cells.at(cell), tile); });
    return alike * 5 >= std::ssize(some) * 4;
}

/// The fewest columns and rows after which the cells outside repeat; at most the whole board.
QSize backgroundPeriod(const ShownBoard& shown, const std::vector<Cell>& outside) {
    constexpr int longest = 16;
    const auto repeatsAfter = [&](Cell step) {
        int pairs = 0;
        for (const Cell cell : spreadOver(outside, 64))
            if (const Cell next{cell.x + step.x, cell.y + step.y};
                shown.board.contains(next) && shown.board.isOutside(next)) {
                if (!shown.areAlike(shown.cells.at(cell), shown.cells.at(next)))
                    return false;
                ++pairs;
            }
        return pairs > 0;
    };
    QSize period(shown.board.width(), shown.board.height());
    for (int step = 1; step <= longest; ++step) {
        if (step < period.width() && repeatsAfter({step, 0}))
            period.setWidth(step);
        if (step < period.height() && repeatsAfter({0, step}))
            period.setHeight(step);
    }
    return period;
}

/// The parts that the board hides wherever they come are filled with `usual`.
QImage backgroundOf(const ShownBoard& shown, const std::vector<Cell>& outside, const QImage& usual) {
    const QSize period = backgroundPeriod(shown, outside);
    Grid<std::vector<Cell>> sources(period.width(), period.height());
    for (const Cell cell : outside)
        sources[{cell.x % period.width(), cell.y % period.height()}].push_back(cell);
    QImage background = blankImage({period.width() * usual.width(), period.height() * usual.height()});
    for (int y = 0; y < period.height(); ++y)
        for (int x = 0; x < period.width(); ++x) {
            const QImage part = shown.cells.medianOf(sources[{x, y}]);
            paste(background, {x * usual.width(), y * usual.height()}, part.isNull() ? usual : part,
                  usual.rect());
        }
    return background;
}

} // namespace

void takeOutside(const ShownBoard& shown, Skin& skin) {
    const std::vector<Cell> within = shown.cellsOf(Slot::Outside);
    const std::vector<Cell> cells = within.empty() ? cellsAround(shown) : within;
    if (cells.empty())
        return;
    const QImage usual = shown.cells.medianOf(cells);
    if (mostAreLike(shown, cells, usual))
        skin.assign(Slot::Outside, usual);
    else if (!within.empty())
        skin.background = backgroundOf(shown, within, usual);
}

} // namespace skn::vision
