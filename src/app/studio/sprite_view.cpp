#include "app/studio/sprite_view.hpp"

#include "authoring/contact_sheet.hpp"
#include "io/files.hpp"

#include <QApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QPixmapCache>
#include <QScrollBar>
#include <QToolTip>
#include <QUuid>

#include <algorithm>
#include <cmath>

namespace skn {
namespace {

constexpr int thumbnailSide = 48;
constexpr QSize thumbnailPitch(92, 68);
/// Room for the handles at the picture's edge.
constexpr int sheetBorder = 10;
constexpr double handleReach = 6;
constexpr std::array allHandles{SpriteView::Handle::Cell, SpriteView::Handle::Margin,
                                SpriteView::Handle::Spacing};
constexpr QRgb markColour = 0xFFFFC460;

/// Where a sprite of this size is shown in its square.
QRectF fittedInto(QSize size, const QRectF& square) {
    QRectF fitted({}, QSizeF(size).scaled(square.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(square.center());
    return fitted;
}

} // namespace

SpriteView::SpriteView(const ArtSource& source)
    : source_(source), cacheName_(QUuid::createUuid().toString()) {
    setAccessibleName(i18n("Sprites"));
    viewport()->setMouseTracking(true);
    horizontalScrollBar()->setSingleStep(24);
    verticalScrollBar()->setSingleStep(24);
}

int SpriteView::fileColumns() const {
    const int room =
        maximumViewportSize().width() - verticalScrollBar()->sizeHint().width() - 2 * sheetBorder;
    return std::max(1, static_cast<int>(room / (thumbnailPitch.width() * zoom_)));
}

QRect SpriteView::areaOf(int sprite) const {
    if (!source_.sheet.isNull())
        return source_.sprites[sprite].area;
    const int columns = fileColumns();
    return {sprite % columns * thumbnailPitch.width() + (thumbnailPitch.width() - thumbnailSide) / 2,
            sprite / columns * thumbnailPitch.height(), thumbnailSide, thumbnailSide};
}

QPointF SpriteView::origin() const {
    return QPoint(sheetBorder - horizontalScrollBar()->value(), sheetBorder - verticalScrollBar()->value());
}

QRectF SpriteView::toView(const QRectF& area) const {
    return {origin() + area.topLeft() * zoom_, area.size() * zoom_};
}

// They sit on the diagonal: the first cell's corners, and the far corner of the next cell.
QPointF SpriteView::placeOf(Handle handle) const {
    const QRectF cell = toView(source_.grid->areaOf(handle == Handle::Spacing ? QPoint(1, 1) : QPoint()));
    return handle == Handle::Margin ? cell.topLeft() : cell.bottomRight();
}

std::optional<int> SpriteView::spriteAt(QPointF position) const {
    const QPointF point = toArt(position);
    for (int sprite = 0; sprite < spriteCount(); ++sprite)
        if (QRectF(areaOf(sprite)).contains(point))
            return sprite;
    return std::nullopt;
}

std::optional<SpriteView::Handle> SpriteView::handleAt(QPointF position) const {
    for (const Handle handle : allHandles)
        if (hasHandles() && !picksColour_ && QLineF(placeOf(handle), position).length() <= handleReach)
            return handle;
    return std::nullopt;
}

void SpriteView::select(std::vector<int> sprites) {
    selection_ = std::move(sprites);
    block_.reset();
    viewport()->update();
    Q_EMIT selectionChanged();
}

QRectF SpriteView::placeOf(const Block& block) const {
    const SheetGrid grid = block.isOfCells ? source_.grid.value_or(SheetGrid()) : SheetGrid{{1, 1}};
    return toView(grid.areaOf(block.span.topLeft()) | grid.areaOf(block.span.bottomRight()));
}

void SpriteView::selectBlock(const Block& block) {
    if (block.isOfCells && block.span.size() == QSize(1, 1)) {
        select({block.span.y() * source_.grid->countIn(source_.sheet.size()).width() + block.span.x()});
        return;
    }
    selection_.clear();
    block_ = block;
    viewport()->update();
    Q_EMIT selectionChanged();
}

void SpriteView::scrollToSelection() {
    if (!block_ && selection_.empty())
        return;
    const QRect place = (block_ ? placeOf(*block_) : placeOf(selection_.back())).toRect();
    if (viewport()->rect().contains(place))
        return;
    const QPoint off = place.center() - viewport()->rect().center();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + off.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + off.y());
}

/// The nearest one in the picture.
QPoint SpriteView::pixelAt(QPointF position) const {
    const QPointF point = toArt(position);
    return {std::clamp(static_cast<int>(std::floor(point.x())), 0, source_.sheet.width() - 1),
            std::clamp(static_cast<int>(std::floor(point.y())), 0, source_.sheet.height() - 1)};
}

QPoint SpriteView::cellAt(QPointF position) const {
    const SheetGrid& grid = *source_.grid;
    const QPoint pixel = pixelAt(position) - QPoint(grid.margin, grid.margin);
    const QSize count = grid.countIn(source_.sheet.size());
    return {std::clamp(pixel.x() / (grid.cell.width() + grid.spacing), 0, count.width() - 1),
            std::clamp(pixel.y() / (grid.cell.height() + grid.spacing), 0, count.height() - 1)};
}

bool SpriteView::isOnSelection(QPointF position) const {
    return (block_ && placeOf(*block_).contains(position)) ||
           std::ranges::any_of(selection_, [&](int sprite) { return placeOf(sprite).contains(position); });
}

void SpriteView::markTo(QPointF position) {
    // Past its edge, the view follows the pointer.
    const auto beyond = [](double at, int length) {
        return qRound((at - std::clamp<double>(at, 0, length)) / 4);
    };
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() +
                                    beyond(position.x(), viewport()->width()));
    verticalScrollBar()->setValue(verticalScrollBar()->value() + beyond(position.y(), viewport()->height()));
    const QPoint end = anchor_->isOfCells ? cellAt(position) : pixelAt(position);
    selectBlock({QRect::span(anchor_->span.topLeft(), end), anchor_->isOfCells});
}

/// Moves the bottom right corner.
void SpriteView::growBlock(QPoint by) {
    const ArtSprite& first = source_.sprites[selection_.empty() ? 0 : selection_.back()];
    Block block =
        block_.value_or(source_.grid && first.cell && !picksFreely_ ? Block{{*first.cell, QSize(1, 1)}, true}
                                                                    : Block{first.area});
    block.span.setSize((block.span.size() + QSize(by.x(), by.y())).expandedTo({1, 1}));
    block.span &=
        QRect({}, block.isOfCells ? source_.grid->countIn(source_.sheet.size()) : source_.sheet.size());
    selectBlock(block);
}

void SpriteView::setPicksColour(bool picks) {
    picksColour_ = picks;
}

void SpriteView::layOut() {
    const int columns = fileColumns();
    const QSize art = source_.sheet.isNull()
                          ? QSize(columns * thumbnailPitch.width(),
                                  (spriteCount() + columns - 1) / columns * thumbnailPitch.height())
                          : source_.sheet.size();
    const QSize beyond = art * zoom_ + QSize(2 * sheetBorder, 2 * sheetBorder) - viewport()->size();
    horizontalScrollBar()->setRange(0, std::max(0, beyond.width()));
    verticalScrollBar()->setRange(0, std::max(0, beyond.height()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
}

void SpriteView::resizeEvent(QResizeEvent* /*event*/) {
    if (!keepsZoom_ && !source_.sheet.isNull()) {
        // The whole sheet, unless its cells would then be too small to tell apart.
        const QSizeF room = maximumViewportSize() - QSize(2 * sheetBorder + 1, 2 * sheetBorder + 1);
        const double whole =
            std::min(room.width() / source_.sheet.width(), room.height() / source_.sheet.height());
        const double legible = source_.sprites.empty() ? 0 : 24.0 / std::max(8, areaOf(0).width());
        zoom_ = std::clamp(std::max(whole, legible), 1.0 / 64, 8.0);
    }
    layOut();
}

void SpriteView::zoomBy(double factor, std::optional<QPointF> pointer) {
    const QPointF anchor = pointer.value_or(QPointF());
    const QPointF point = toArt(anchor);
    const bool isFiles = source_.sheet.isNull();
    zoom_ = std::clamp(zoom_ * factor, isFiles ? 0.5 : 1.0 / 64, isFiles ? 4.0 : 32.0);
    keepsZoom_ = true;
    layOut();
    const QPoint drift = (origin() + point * zoom_ - anchor).toPoint();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + drift.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + drift.y());
}

void SpriteView::paintSheet(QPainter& painter) const {
    const QRect seen =
        QRectF(toArt({}), QSizeF(viewport()->size()) / zoom_).toAlignedRect() & source_.sheet.rect();
    painter.setBrushOrigin(origin());
    painter.fillRect(toView(seen), checkerboard());
    painter.drawImage(toView(seen), source_.sheet, seen);
    QList<QRectF> outlines;
    for (const ArtSprite& sprite : source_.sprites)
        if (sprite.area.intersects(seen))
            outlines << toView(sprite.area);
    painter.setPen(QColor(90, 200, 255, 150));
    painter.drawRects(outlines);
}

void SpriteView::paintFile(QPainter& painter, int sprite) const {
    const QRectF square = placeOf(sprite);
    const QRectF caption(square.center().x() - thumbnailPitch.width() * zoom_ / 2, square.bottom(),
                         thumbnailPitch.width() * zoom_ - 2, fontMetrics().height());
    if (!(square | caption).intersects(viewport()->rect()))
        return;
    const QSize pixels = (square.size() * devicePixelRatioF()).toSize();
    const QString key = qformat("{} {} {}", cacheName_, sprite, pixels);
    QPixmap thumbnail;
    if (!QPixmapCache::find(key, &thumbnail)) {
        // A file that cannot be read shows nothing, and says why when it is picked.
        const QImage image =
            surveys_[sprite].mayBeShown ? source_.sprites[sprite].load().value_or(QImage()) : QImage();
        const auto filter =
            image.width() > pixels.width() ? Qt::SmoothTransformation : Qt::FastTransformation;
        if (!image.isNull())
            thumbnail = QPixmap::fromImage(image.scaled(pixels, Qt::KeepAspectRatio, filter));
        QPixmapCache::insert(key, thumbnail);
    }
    painter.fillRect(square, checkerboard());
    painter.drawPixmap(fittedInto(thumbnail.size(), square), thumbnail, thumbnail.rect());
    painter.drawText(caption, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(stemOf(source_.sprites[sprite].name), Qt::ElideMiddle,
                                                      static_cast<int>(caption.width())));
}

void SpriteView::paintMarks(QPainter& painter) const {
    const auto outline = [&](const QRectF& place) {
        // On black, so that it shows on art of its own colour.
        painter.setPen(QPen(Qt::black, 5));
        painter.drawRect(place);
        painter.setPen(QPen(QColor(markColour), 3));
        painter.drawRect(place);
    };
    if (block_)
        outline(placeOf(*block_).adjusted(-2, -2, 2, 2));
    for (int order = 0; order < std::ssize(selection_); ++order) {
        const QRectF place = placeOf(selection_[order]);
        outline(place);
        if (selection_.size() > 1) {
            const QString number = QString::number(order + 1);
            const QRectF badge(place.topLeft(), painter.fontMetrics().size(0, number) + QSize(4, -2));
            painter.fillRect(badge, QColor(markColour));
            painter.setPen(Qt::black);
            painter.drawText(badge, Qt::AlignCenter, number);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::black);
    for (const Handle handle : allHandles) {
        painter.setBrush(handle == Handle::Cell ? QColor(markColour) : QColor(Qt::white));
        if (hasHandles())
            painter.drawEllipse(placeOf(handle), handleReach - 1, handleReach - 1);
    }
}

void SpriteView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    painter.setFont(small);
    if (source_.sheet.isNull())
        for (int sprite = 0; sprite < spriteCount(); ++sprite)
            paintFile(painter, sprite);
    else
        paintSheet(painter);
    paintMarks(painter);
}

bool SpriteView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const std::array tips{i18n("Drag to set the margin"), i18n("Drag to set the cell's size"),
                          i18n("Drag to set the spacing")};
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const std::optional<Handle> handle = handleAt(help->pos()))
        text = tips[static_cast<std::size_t>(*handle)];
    else if (const std::optional<int> sprite = spriteAt(help->pos()))
        text = "<qt>" + source_.sprites[*sprite].name.toHtmlEscaped() + "</qt>";
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

void SpriteView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(event->angleDelta().y() > 0 ? 1.25 : 0.8, event->position());
    else
        QAbstractScrollArea::wheelEvent(event);
}

void SpriteView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down && spriteCount() > 0;
    if (key == Qt::Key_Escape) {
        select({});
    } else if (isArrow && !source_.sheet.isNull() && event->modifiers().testFlag(Qt::ControlModifier) &&
               event->modifiers().testFlag(Qt::ShiftModifier)) {
        growBlock(std::array{QPoint(-1, 0), QPoint(0, -1), QPoint(1, 0), QPoint(0, 1)}[key - Qt::Key_Left]);
        scrollToSelection();
    } else if (isArrow) {
        const int columns = source_.grid ? source_.grid->countIn(source_.sheet.size()).width()
                                         : (source_.sheet.isNull() ? fileColumns() : 1);
        const int step = std::array{-1, -columns, 1, columns}[key - Qt::Key_Left];
        const int next = selection_.empty() ? 0 : std::clamp(selection_.back() + step, 0, spriteCount() - 1);
        click(next, event->modifiers().testFlag(Qt::ShiftModifier) ? Qt::ControlModifier : Qt::NoModifier);
        scrollToSelection();
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void SpriteView::click(int sprite, Qt::KeyboardModifiers modifiers) {
    std::vector<int> sprites = selection_;
    if (modifiers.testFlag(Qt::ShiftModifier) && !sprites.empty()) {
        for (int next = sprites.back(); next != sprite;)
            sprites.push_back(next += sprite > next ? 1 : -1);
    } else if (!modifiers.testFlag(Qt::ControlModifier)) {
        sprites = {sprite};
    } else if (std::erase(sprites, sprite) == 0) {
        sprites.push_back(sprite);
    }
    select(sprites);
}

void SpriteView::pickColour(QPointF position) {
    QImage image = source_.sheet;
    QRectF place = toView(image.rect());
    if (const std::optional<int> sprite = spriteAt(position); sprite && image.isNull()) {
        image = source_.sprites[*sprite].load().value_or(QImage());
        place = fittedInto(image.size(), placeOf(*sprite));
    }
    if (image.isNull() || !place.contains(position))
        return;
    const QPointF point = (position - place.topLeft()) * image.width() / place.width();
    const QPoint pixel(static_cast<int>(point.x()), static_cast<int>(point.y()));
    // A see-through pixel has a colour too, often the black of the outlines.
    if (image.valid(pixel) && qAlpha(image.pixel(pixel)) > 0)
        Q_EMIT colourPicked(image.pixel(pixel));
}

void SpriteView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    // Nothing may move under the pointer from now on, though the panel changes its size.
    keepsZoom_ = true;
    if (picksColour_) {
        pickColour(event->position());
        return;
    }
    const QPointF position = event->position();
    grabbed_ = handleAt(position);
    if (grabbed_) {
        select({});
        return;
    }
    pressed_ = position;
    // A press on the selection may begin to carry all of it away.
    if (event->modifiers() == Qt::NoModifier && isOnSelection(position))
        return;
    const std::optional<int> sprite = spriteAt(position);
    const bool isFree = picksFreely_ || event->modifiers().testFlag(Qt::ShiftModifier);
    if (source_.grid && !isFree)
        anchor_ = {{cellAt(position), QSize(1, 1)}, true};
    else if (!source_.sheet.isNull() && (isFree || !sprite))
        anchor_ = {{pixelAt(position), QSize(1, 1)}};
    if (sprite)
        click(*sprite, event->modifiers());
    else
        select({});
}

void SpriteView::dragHandle(QPointF position) {
    SheetGrid grid = *source_.grid;
    const QPoint point = toArt(position).toPoint() - QPoint(grid.margin, grid.margin);
    if (grabbed_ == Handle::Margin) {
        grid.margin = std::max(0, grid.margin + (point.x() + point.y()) / 2);
    } else if (grabbed_ == Handle::Spacing) {
        grid.spacing = std::max(0, (point.x() + point.y()) / 2 - grid.cell.width() - grid.cell.height());
    } else {
        // Near the diagonal the cell stays square, as nearly all are.
        const int mean = (point.x() + point.y()) / 2;
        const bool isSquare = std::abs(point.x() - point.y()) * zoom_ <= 2 * handleReach;
        grid.cell = (isSquare ? QSize(mean, mean) : QSize(point.x(), point.y())).expandedTo({2, 2});
    }
    if (grid != *source_.grid)
        Q_EMIT gridDragged(grid);
}

void SpriteView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    if (grabbed_) {
        dragHandle(position);
    } else if (pressed_ && (position - *pressed_).manhattanLength() >= QApplication::startDragDistance()) {
        pressed_.reset();
        if (anchor_)
            markTo(position);
        else
            Q_EMIT dragWanted();
    } else if (anchor_ && !pressed_) {
        markTo(position);
    } else {
        const Qt::CursorShape plain = picksColour_ ? Qt::CrossCursor : Qt::ArrowCursor;
        viewport()->setCursor(handleAt(position) ? Qt::SizeFDiagCursor : plain);
    }
}

void SpriteView::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<int> sprite = pressed_ ? spriteAt(*pressed_) : std::nullopt;
        sprite && event->modifiers() == Qt::NoModifier && (selection_.size() > 1 || block_))
        select({*sprite});
    anchor_.reset();
    grabbed_.reset();
    pressed_.reset();
}

} // namespace skn
