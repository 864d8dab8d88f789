#include "export/animation/frames.hpp"

#include "skin/pixels.hpp"

#include <algorithm>
#include <cmath>

namespace skn {
namespace {

constexpr double mostFramesPerSecond = 50;
constexpr qint64 restMs = 2000;

/// The part of `patch` that differs from the canvas under it; one pixel if nothing does.
QRect changedPart(const QImage& canvas, const QImage& patch, QPoint at) {
    QRect changed;
    for (int y = 0; y < patch.height(); ++y) {
        const std::span<const QRgb> now = constRow(patch, y);
        const std::span<const QRgb> before = constRow(canvas, at.y() + y).subspan(at.x(), now.size());
        const auto first = std::mismatch(now.begin(), now.end(), before.begin()).first - now.begin();
        const auto end = now.rend() - std::mismatch(now.rbegin(), now.rend(), before.rbegin()).first;
        if (first < end)
            changed |= QRect(static_cast<int>(first), y, static_cast<int>(end - first), 1);
    }
    return changed.isEmpty() ? QRect(0, 0, 1, 1) : changed;
}

} // namespace

Pace Pace::playable() const {
    const double speed = std::min(movesPerSecond, mostFramesPerSecond);
    return {speed, std::min(framesPerMove, static_cast<int>(mostFramesPerSecond / speed))};
}

void forEachFrame(const Animation& animation, const std::function<void(const Frame&)>& take,
                  const Progress& progress) {
    const int steps = animation.pace.framesPerMove;
    const double frameMs = 1000 / animation.pace.movesPerSecond / steps;
    qsizetype index = 0;
    // The start shows for as long as a move takes. Times are rounded from the start, so that no error adds
    // up.
    const auto endOf = [&](qsizetype frame) {
        return frame < 0 ? 0 : std::llround(static_cast<double>(frame + steps) * frameMs);
    };
    const auto show = [&](const QImage& image, QPoint at) {
        take(
            {image, at, endOf(index - 1), endOf(index) + (index + 1 == animation.frameCount() ? restMs : 0)});
        if (++index; progress)
            progress(index, animation.frameCount());
    };

    QImage canvas = animation.firstPicture().draw();
    if (canvas.isNull())
        throw std::bad_alloc();
    show(canvas, {});
    const QRect whole = animation.firstPicture().area();
    Board board = animation.start;
    for (const Move move : animation.moves) {
        board.step(move.direction);
        const QRect area =
            (areaOfMove(board, move, animation.tiles.tileSize()) + animation.tiles.reach()) & whole;
        const QPoint at = area.topLeft() - whole.topLeft();
        for (int step = 1; step <= steps; ++step) {
            const QImage patch =
                animation.pictureOf(stageDuring(board, move, static_cast<double>(step) / steps)).draw(area);
            const QRect changed = changedPart(canvas, patch, at);
            paste(canvas, at, patch, patch.rect());
            show(patch.copy(changed), at + changed.topLeft());
        }
    }
}

} // namespace skn
