#include "skin/cut_out.hpp"

#include "skin/pixels.hpp"

#include <vector>

namespace skn {

QImage cutOut(const QImage& piece, const QImage& ground, int tolerancePercent) {
    if (ground.size() != piece.size() || !isOpaque(piece))
        return piece;
    const int tolerance = tolerancePercent * 255 / 100;
    QImage result = piece;
    std::vector<QPoint> pending;
    for (int x = 0; x < piece.width(); ++x)
        pending.insert(pending.end(), {{x, 0}, {x, piece.height() - 1}});
    for (int y = 0; y < piece.height(); ++y)
        pending.insert(pending.end(), {{0, y}, {piece.width() - 1, y}});
    while (!pending.empty()) {
        const QPoint at = pending.back();
        pending.pop_back();
        if (!result.valid(at) || qAlpha(result.pixel(at)) == 0 ||
            colourGap(result.pixel(at), ground.pixel(at)) > tolerance)
            continue;
        result.setPixel(at, 0);
        pending.insert(pending.end(),
                       {at + QPoint(1, 0), at - QPoint(1, 0), at + QPoint(0, 1), at - QPoint(0, 1)});
    }
    return result;
}

QImage withoutGround(const Skin& skin, Slot slot, int index) {
    const bool onGoal = showsGoalUnderPiece(skin.resolve(slot).value_or(slot));
    const QImage ground = blended(skin.imageOf(Slot::Floor), onGoal ? skin.imageOf(Slot::Goal) : QImage());
    return cutOut(skin.tiles[index].visible(), ground, skin.cutOutTolerance);
}

Figure movingFigure(const Skin& skin, Slot slot, int index) {
    const Tile& tile = skin.tiles[index];
    return tile.isLarge() ? tile.large : Figure{withoutGround(skin, slot, index)};
}

} // namespace skn
