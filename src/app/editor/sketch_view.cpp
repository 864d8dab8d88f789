#include "app/editor/sketch_view.hpp"

#include "app/board/overlays.hpp"
#include "app/board/picture_painting.hpp"

#include <QPaintEvent>

#include <algorithm>
#include <cmath>

namespace skn {
namespace {

/// Around the cells that are not the same in both. Closing a wall changes all the floor behind it.
Area areaOfChanges(const Sketch& one, const Sketch& other) {
    const auto lookOf = [](const Sketch& sketch, Cell cell) {
        return std::pair(sketch.at(cell), sketch.board().isFloor(sketch.toBoard(cell)));
    };
    Area changed;
    for (const Cell cell : one.bounds().cells())
        if (lookOf(one, cell) != lookOf(other, cell))
            changed = changed.including(cell);
    return changed;
}

} // namespace

SketchView::SketchView(const EditorDocument& document) : document_(document) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 200);
    setObjectName("sketch");
    setAccessibleName(i18n("Level being edited"));
    connect(&document, &EditorDocument::levelChosen, this, &SketchView::fit);
    connect(&document, &EditorDocument::boardChanged, this, &SketchView::showChanges);
}

void SketchView::showChanges() {
    const Sketch before = std::exchange(shown_, document_.sketch());
    // The background starts at the board's corner, and so moves with it.
    if (!tiles_ || before.bounds() != shown_.bounds())
        update();
    else if (const Area changed = areaOfChanges(before, shown_); !changed.isEmpty())
        updateCells(changed.grownBy(1)); // A wall's look depends on its neighbours.
}

void SketchView::updateCells(Area cells) {
    if (!tiles_ || cells.isEmpty())
        return;
    const QRect own = pixelsOf(cells);
    const QRect withWallTops = (own + tiles_->reach()) | own.translated(tiles_->wallTopOffset());
    // Outlines reach a little past their cells.
    update(scaledOutwards(withWallTops, 1 / devicePixelRatioF()).adjusted(-3, -3, 3, 3));
}

void SketchView::setSkin(Skin skin) {
    skin_ = std::move(skin);
    tiles_.emplace(skin_, skin_.tileSize);
    fit();
}

void SketchView::setCursorCell(std::optional<Cell> cell) {
    if (cursor_ == cell)
        return;
    for (const std::optional<Cell> each : {std::exchange(cursor_, cell), cell})
        if (each)
            updateCells({*each, *each});
}

void SketchView::setSelection(Area area) {
    if (std::exchange(selection_, area) != area)
        update();
}

void SketchView::setMarks(Grid<bool> dead, Grid<bool> unused) {
    if (dead == dead_ && unused == unused_)
        return;
    dead_ = std::move(dead);
    unused_ = std::move(unused);
    update();
}

void SketchView::setUnderlayShare(int percent) {
    underlayShare_ = percent;
    update();
}

void SketchView::setTileWidth(double width) {
    tileWidth_ = std::min(std::max(width, 3.0), std::min<double>(192, widestTile(skin_)));
    if (const QSize tile = tileSizeForWidth(skin_, static_cast<int>(tileWidth_)); tile != tiles_->tileSize())
        tiles_.emplace(skin_, tile);
    update();
}

void SketchView::fit() {
    if (!tiles_)
        return;
    shown_ = document_.sketch();
    viewIsChosen_ = false;
    const Area room = document_.sketch().bounds().grownBy(2);
    const double shape = static_cast<double>(skin_.tileSize.width()) / skin_.tileSize.height();
    setTileWidth(std::min({1.0 * pixels().width() / room.width(), shape * pixels().height() / room.height(),
                           64 * devicePixelRatioF()}));
    origin_ += QRect({}, pixels()).center() - pixelsOf(room).center();
}

void SketchView::keepInSight() {
    if (tiles_ && !viewIsChosen_ &&
        !QRect({}, pixels()).contains(pixelsOf(document_.sketch().bounds().grownBy(1))))
        fit();
}

void SketchView::scrollToShow(Cell cell) {
    const QRect wanted = pixelsOf({cell, cell});
    const auto along = [](int first, int last, int view) {
        return first < 0 ? -first : std::min(0, view - 1 - last);
    };
    origin_ += QPoint(along(wanted.left(), wanted.right(), pixels().width()),
                      along(wanted.top(), wanted.bottom(), pixels().height()));
    update();
}

void SketchView::zoomBy(double factor, std::optional<QPointF> pointer) {
    const QPointF pixel = pointer.value_or(rect().center()) * devicePixelRatioF();
    const QPointF inTiles = (pixel - origin_) / tiles_->tileSize().width();
    setTileWidth(tileWidth_ * factor);
    origin_ = (pixel - inTiles * tiles_->tileSize().width()).toPoint();
    viewIsChosen_ = true;
}

void SketchView::panBy(QPointF distance) {
    origin_ += (distance * devicePixelRatioF()).toPoint();
    viewIsChosen_ = true;
    update();
}

Cell SketchView::cellAt(QPointF position) const {
    const QPointF pixel = position * devicePixelRatioF() - origin_;
    return {static_cast<int>(std::floor(pixel.x() / tiles_->tileSize().width())),
            static_cast<int>(std::floor(pixel.y() / tiles_->tileSize().height()))};
}

QPointF SketchView::centreOf(Cell cell) const {
    return QRectF(pixelsOf({cell, cell})).center() / devicePixelRatioF();
}

QRect SketchView::pixelsOf(Area area) const {
    return (areaOf(area.first, tiles_->tileSize()) | areaOf(area.last, tiles_->tileSize()))
        .translated(origin_);
}

Area SketchView::visibleCells() const {
    return {cellAt({0, 0}), cellAt(QPointF(width(), height()))};
}

void SketchView::resizeEvent(QResizeEvent* /*event*/) {
    // A message that comes up under a stroke must not move the board away from the pointer.
    if (!viewIsChosen_ && !document_.isInGesture())
        fit();
}

void SketchView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    if (!tiles_) {
        painter.fillRect(rect(), palette().base());
        return;
    }
    const Sketch& sketch = document_.sketch();
    const QPoint corner = origin_ + areaOf(sketch.bounds().first, tiles_->tileSize()).topLeft();
    paintPicture(painter, event->region(), {{sketch.board()}, *tiles_}, corner, palette().base());
    if (document_.underlay() != nullptr)
        paintUnderlay(painter, *document_.underlay());
    paintGrid(painter);
    paintMarks(painter);
    if (!selection_.isEmpty()) {
        painter.setPen(QPen(Qt::white, 2, Qt::DashLine));
        painter.setBrush(QColor(47, 111, 208, 80));
        painter.drawRect(pixelsOf(selection_));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (cursor_)
        overlay::paintPointer(painter, pixelsOf({*cursor_, *cursor_}));
}

void SketchView::paintUnderlay(QPainter& painter, const Underlay& underlay) const {
    const Scan& scan = underlay.scan;
    const Area shown = Area{{0, 0}, {scan.board.width() - 1, scan.board.height() - 1}}.grownBy(1);
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setOpacity(underlayShare_ / 100.0);
    painter.drawImage(
        pixelsOf(shown), underlay.picture,
        QRectF(scan.grid.cornerOf(shown.first), scan.grid.cornerOf({shown.last.x + 1, shown.last.y + 1})));
    painter.setOpacity(1);
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(6, tiles_->tileSize().height() / 3));
    painter.setFont(font);
    for (const Scan::Doubt& doubt : scan.doubts) {
        const QRect cell = pixelsOf({doubt.cell, doubt.cell}).adjusted(1, 1, -2, -2);
        const QRect badge(cell.topLeft(), QSize(font.pixelSize(), font.pixelSize() * 6 / 5));
        painter.setPen(QPen(overlay::highlight, 2));
        painter.drawRect(cell);
        painter.fillRect(badge, overlay::highlight);
        painter.setPen(Qt::black);
        painter.drawText(badge, Qt::AlignCenter, "?");
    }
    painter.restore();
}

// In grey, which shows on both light and dark skins.
void SketchView::paintGrid(QPainter& painter) const {
    const QSize tile = tiles_->tileSize();
    if (tile.width() < 12)
        return;
    const QColor grey(128, 128, 128, 60);
    const QRect all = pixelsOf(visibleCells());
    for (int x = all.left(); x < all.right(); x += tile.width())
        painter.fillRect(x, 0, 1, pixels().height(), grey);
    for (int y = all.top(); y < all.bottom(); y += tile.height())
        painter.fillRect(0, y, pixels().width(), 1, grey);
}

// A tint and a dot, so that both can show on one cell, and colour alone need not tell them apart.
void SketchView::paintMarks(QPainter& painter) const {
    if (dead_.width() == 0 && unused_.width() == 0)
        return;
    const QSize inset = tiles_->tileSize() * 3 / 8;
    const QMargins toDot(inset.width(), inset.height(), inset.width(), inset.height());
    for (const Cell cell : visibleCells().cells()) {
        const Cell own = document_.sketch().toBoard(cell);
        if (dead_.valueAt(own))
            painter.fillRect(pixelsOf({cell, cell}), QColor(225, 45, 45, 95));
        if (unused_.valueAt(own)) {
            const QRect dot = pixelsOf({cell, cell}) - toDot;
            painter.fillRect(dot + QMargins(1, 1, 1, 1), Qt::black);
            painter.fillRect(dot, QColor(110, 200, 255));
        }
    }
}

} // namespace skn
