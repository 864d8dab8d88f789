#include "app/board/viewport.hpp"

#include "render/picture.hpp"

#include <algorithm>
#include <cmath>

namespace skn {

void Viewport::layOut(const Skin& skin, const Board& board, QSize view, qreal pixelRatio, int margin) {
    const int largest = std::min(static_cast<int>(256 * pixelRatio), widestTile(skin));
    const int padding = std::max(std::min(view.width(), view.height()) / 25, 2 * margin);
    const int fitting = std::min(tileSizeToFit(skin, board, view - QSize(padding, padding)).width(), largest);
    const double playableZoom = fitting < 6 * pixelRatio ? 16 * pixelRatio / fitting : 1;
    zoom_ = std::min(chosenZoom_.value_or(playableZoom), static_cast<double>(largest) / fitting);
    view_ = view;
    tile_ = tileSizeForWidth(skin, qRound(fitting * zoom_));
    board_ = areaOf(board, tile_) | Scale{skin.tileSize, tile_}.of(overhangingAreaOf(board, skin));
    origin_ = heldInView(originCentredOn(board.man().value_or(Cell{board.width() / 2, board.height() / 2})));
}

QPoint Viewport::originCentredOn(Cell cell) const {
    return QRect(QPoint(), view_).center() - areaOf(cell, tile_).center();
}

QPoint Viewport::heldInView(QPoint origin) const {
    const auto held = [](int wanted, int board, int view) {
        return board <= view ? (view - board) / 2 : std::clamp(wanted, view - board, 0);
    };
    const QPoint corner = origin + board_.topLeft();
    return QPoint(held(corner.x(), board_.width(), view_.width()),
                  held(corner.y(), board_.height(), view_.height())) -
           board_.topLeft();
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

QPointF Viewport::placeAt(QPoint pixel) const {
    const QPoint inBoard = pixel - origin_;
    return {static_cast<double>(std::clamp(inBoard.x(), board_.left(), board_.right() + 1)) / tile_.width(),
            static_cast<double>(std::clamp(inBoard.y(), board_.top(), board_.bottom() + 1)) / tile_.height()};
}

QPoint Viewport::pixelOf(QPointF place) const {
    return origin_ + QPointF(place.x() * tile_.width(), place.y() * tile_.height()).toPoint();
}

QPoint Viewport::shiftToShow(QPointF place) const {
    const auto along = [](int at, int view) { return std::clamp(at, view / 4, view - view / 4) - at; };
    const QPoint at = pixelOf(place);
    return {along(at.x(), view_.width()), along(at.y(), view_.height())};
}

QPoint Viewport::pan(QPoint by, int grain) {
    // A board that pin() has left past its bounds is not snapped back: it only cannot go further out.
    const auto along = [grain](int wanted, int allowed) {
        return std::clamp(allowed, std::min(wanted, 0), std::max(wanted, 0)) / grain * grain;
    };
    const QPoint allowed = heldInView(origin_ + by) - origin_;
    const QPoint shift(along(by.x(), allowed.x()), along(by.y(), allowed.y()));
    origin_ += shift;
    return shift;
}

} // namespace skn
