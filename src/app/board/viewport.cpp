#include "app/board/viewport.hpp"

#include "render/picture.hpp"

#include <cmath>

namespace skn {

void Viewport::layOut(const Skin& skin, const Board& board, QSize view, qreal pixelRatio) {
    const int largest = std::min(static_cast<int>(256 * pixelRatio), widestTile(skin));
    const int padding = std::min(view.width(), view.height()) / 25;
    const int fitting = std::min(tileSizeToFit(skin, board, view - QSize(padding, padding)).width(), largest);
    const double playableZoom = fitting < 6 * pixelRatio ? 16 * pixelRatio / fitting : 1;
    zoom_ = std::min(chosenZoom_.value_or(playableZoom), static_cast<double>(largest) / fitting);
    view_ = view;
    tile_ = tileSizeForWidth(skin, qRound(fitting * zoom_));
    board_ = {board.width() * tile_.width(), board.height() * tile_.height()};
    moveTo(originCentredOn(board.man().value_or(Cell{board.width() / 2, board.height() / 2})));
}

QPoint Viewport::originCentredOn(Cell cell) const {
    return QRect(QPoint(), view_).center() - areaOf(cell, tile_).center();
}

void Viewport::moveTo(QPoint origin) {
    const auto held = [](int wanted, int board, int view) {
        return board <= view ? (view - board) / 2 : std::clamp(wanted, view - board, 0);
    };
    origin_ = {held(origin.x(), board_.width(), view_.width()),
               held(origin.y(), board_.height(), view_.height())};
}

Cell Viewport::cellAt(QPoint pixel) const {
    const QPointF inBoard = pixel - origin_;
    return {static_cast<int>(std::floor(inBoard.x() / tile_.width())),
            static_cast<int>(std::floor(inBoard.y() / tile_.height()))};
}

QRect Viewport::rectOf(QRect cells) const {
    return {areaOf(Cell{cells.x(), cells.y()}, tile_).topLeft() + origin_,
            QSize(cells.width() * tile_.width(), cells.height() * tile_.height())};
}

// Scrolling redraws the whole view, so it happens seldom and far rather than at every step.
bool Viewport::follow(Cell cell) {
    const QPoint at = areaOf(cell, tile_).center() + origin_;
    const auto nearEdge = [](int position, int view) {
        return position < view / 5 || position > view - view / 5;
    };
    const QPoint before = origin_;
    const QPoint centred = originCentredOn(cell);
    moveTo({nearEdge(at.x(), view_.width()) ? centred.x() : before.x(),
            nearEdge(at.y(), view_.height()) ? centred.y() : before.y()});
    return origin_ != before;
}

} // namespace skn
