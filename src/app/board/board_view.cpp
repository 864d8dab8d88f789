#include "app/board/board_view.hpp"

#include "app/board/overlays.hpp"
#include "app/board/picture_painting.hpp"

#include <QPaintEvent>

#include <algorithm>
#include <cmath>

namespace skn {
namespace {

QRect cellRect(Cell cell) {
    return {cell.x, cell.y, 1, 1};
}

bool hasPieceFrames(const Skin& skin) {
    return std::ranges::any_of(animatedSlots, [&](Slot slot) { return skin.frames.contains(slot); });
}

QRect boundsOf(std::span<const Cell> cells) {
    QRect bounds;
    for (const Cell cell : cells)
        bounds |= cellRect(cell);
    return bounds;
}

QPointF middleOf(Cell cell) {
    return {cell.x + 0.5, cell.y + 0.5};
}

/// In cells, also while he is between two.
QPointF middleOfMan(const Stage& stage) {
    const Cell man = *stage.board.man();
    if (!stage.glide)
        return middleOf(man);
    const QPointF from = middleOf(man - stage.glide->move.direction);
    return from + (middleOf(man) - from) * stage.glide->progress;
}

/// The fewest device pixels that are a whole number of the widget's own: 3 at a scale of 1.5.
std::optional<int> scrollGrain(qreal pixelRatio) {
    for (int count = 1; count <= 4; ++count)
        if (const qreal pixels = count * pixelRatio; pixels == std::floor(pixels))
            return static_cast<int>(pixels);
    return std::nullopt;
}

} // namespace

BoardView::BoardView(Playfield& field, QWidget* parent) : QWidget(parent), field_(field) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(96, 96);
    setAccessibleName(i18n("Board"));
    frameTimer_.setTimerType(Qt::PreciseTimer);
    frameTimer_.setInterval(8);
    restTimer_.setSingleShot(true);
    restTimer_.setInterval(600);
    selectionTimer_.setInterval(120);
    connect(&frameTimer_, &QTimer::timeout, this,
            [this] { showMoment(static_cast<double>(sinceMove_.elapsed()) / stepMs_); });
    connect(&restTimer_, &QTimer::timeout, this, [this] { updateCells(motion_.rest(skin_)); });
    connect(&selectionTimer_, &QTimer::timeout, this, [this] {
        ++selectionTick_;
        if (field_.selection())
            updateCells(cellRect(field_.selection()->cell));
        else
            celebrate();
    });
    connect(&field, &Playfield::jumped, this, &BoardView::jump);
    connect(&field, &Playfield::moved, this, &BoardView::animate);
    connect(&field, &Playfield::selectionChanged, this, &BoardView::showSelection);
    connect(&field, &Playfield::blamed, this, &BoardView::showStuckBoxes);
    jump();
}

void BoardView::setSkin(Skin skin) {
    skin_ = std::move(skin);
    tiles_.reset();
    layOut();
    showSelection();
}

void BoardView::layOut() {
    pixelRatio_ = devicePixelRatioF();
    viewport_.layOut(skin_, motion_.board(), scaledOutwards(rect(), pixelRatio_).size(), pixelRatio_,
                     rulerThickness());
    if (!tiles_ || tiles_->tileSize() != viewport_.tileSize())
        tiles_.emplace(skin_, viewport_.tileSize());
    update();
}

void BoardView::jump() {
    const Board& board = field_.game().board();
    if (board.width() != motion_.board().width() || board.height() != motion_.board().height())
        viewport_.resetZoom();
    frameTimer_.stop();
    motion_.reset(board);
    pointer_.reset();
    showStuckBoxes();
    layOut();
}

void BoardView::animate(const std::vector<Step>& steps) {
    // What was still gliding lands at once, so that fast typing is never held up.
    updateCells(motion_.finish());
    restTimer_.stop();
    motion_.start(steps);
    // A long route takes about a second, however long it is.
    const auto count = static_cast<double>(steps.size());
    stepMs_ = std::min({static_cast<double>(moveMs_), moveMs_ * 1.6 / std::sqrt(count), 1200 / count});
    sinceMove_.start();
    frameTimer_.start();
    showStuckBoxes();
    showMoment(animated_ ? 0 : count);
}

void BoardView::showMoment(double moves) {
    const QRect changed = motion_.advanceTo(moves);
    // The view glides with the man, so that each frame uncovers only a thin strip.
    if (motion_.board().man())
        scrollBy(viewport_.shiftToShow(middleOfMan(motion_.stage())));
    updateCells(changed);
    if (motion_.isMoving())
        return;
    frameTimer_.stop();
    restTimer_.start();
    updateHint();
    showStuckBoxes();
    if (animated_ && field_.game().isWon() && hasPieceFrames(skin_))
        selectionTimer_.start();
    Q_EMIT arrived();
}

// The pieces' frames play for a few seconds, and then the view is idle again.
void BoardView::celebrate() {
    constexpr int lastTick = 32;
    if (selectionTick_ > lastTick || !field_.game().isWon()) {
        selectionTimer_.stop();
        selectionTick_ = 0;
    }
    updateCells({0, 0, motion_.board().width(), motion_.board().height()});
}

// Moving the pixels that are on the screen already costs a fraction of drawing them again.
QPoint BoardView::scrollBy(QPoint pixels) {
    const std::optional<int> grain = scrollGrain(pixelRatio_);
    const QPoint shift = viewport_.pan(pixels, grain.value_or(1));
    if (shift.isNull())
        return shift;
    // What lies over the board would be smeared along.
    const bool covered =
        showsRulers_ ||
        std::ranges::any_of(findChildren<QWidget*>(Qt::FindDirectChildrenOnly), &QWidget::isVisible);
    if (grain && !covered)
        scroll(qRound(shift.x() / pixelRatio_), qRound(shift.y() / pixelRatio_), rect());
    else
        update();
    return shift;
}

// A mark appears only once its box has arrived, and goes as soon as the box is freed.
void BoardView::showStuckBoxes() {
    const std::vector<Cell> stuck = showsDeadlocks_ ? field_.stuckBoxes() : std::vector<Cell>();
    if (stuck == stuckBoxes_)
        return;
    updateCells(boundsOf(stuckBoxes_));
    stuckBoxes_ = motion_.isMoving() ? std::vector<Cell>() : stuck;
    updateCells(boundsOf(stuckBoxes_));
}

void BoardView::setShowsDeadlocks(bool shows) {
    showsDeadlocks_ = shows;
    showStuckBoxes();
}

void BoardView::setShowsRulers(bool shows) {
    showsRulers_ = shows;
    layOut();
}

void BoardView::setChequered(bool chequered) {
    isChequered_ = chequered;
    update();
}

void BoardView::showSelection() {
    // The markers are for the game's position, so the view must have caught up with it.
    if ((field_.selection() || field_.destination()) && motion_.isMoving())
        showMoment(std::numeric_limits<double>::infinity());
    track_.clear();
    selectionTick_ = 0;
    if (field_.selection() && animated_ && hasPieceFrames(skin_))
        selectionTimer_.start();
    else
        selectionTimer_.stop();
    update();
}

void BoardView::setPointer(std::optional<Cell> cell) {
    for (const std::optional<Cell> each : {std::exchange(pointer_, cell), cell})
        if (each)
            updateCells(cellRect(*each));
    if (cell)
        scrollBy(viewport_.shiftToShow(middleOf(*cell)));
}

void BoardView::setTrackTarget(std::optional<Cell> cell) {
    const std::optional<Selection>& selection = field_.selection();
    std::vector<Cell> track = cell && selection ? selection->trackTo(*cell) : std::vector<Cell>();
    if (!track.empty())
        track.insert(track.begin(), selection->cell);
    if (track != track_)
        updateCells(boundsOf(track) | boundsOf(track_));
    track_ = std::move(track);
}

void BoardView::setHint(std::optional<Hint> hint) {
    if (hint == hint_)
        return;
    updateHint();
    hint_ = hint;
    updateHint();
    if (hint && !motion_.isMoving())
        scrollBy(viewport_.shiftToShow(middleOf(hint->box)));
}

void BoardView::updateHint() {
    if (hint_)
        updateCells(cellRect(hint_->box) | cellRect(hint_->box + hint_->direction));
}

void BoardView::zoomBy(double factor, std::optional<QPointF> pointer) {
    const QPointF place = viewport_.placeAt((pointer.value_or(QPointF()) * pixelRatio_).toPoint());
    const QPoint pixel = viewport_.pixelOf(place);
    viewport_.zoomBy(factor);
    layOut();
    if (pointer && viewport_.isZoomed())
        viewport_.pin(place, pixel);
}

void BoardView::panBy(QPointF distance) {
    const QPointF wanted = panRemainder_ + distance * pixelRatio_;
    const QPointF left = wanted - scrollBy(wanted.toPoint());
    // More than a grain is left only at the board's edge, and that is not owed.
    const double grain = scrollGrain(pixelRatio_).value_or(1);
    panRemainder_ = {std::fmod(left.x(), grain), std::fmod(left.y(), grain)};
}

Stage BoardView::stage() const {
    Stage stage = motion_.stage();
    if (const std::optional<Selection>& selection = field_.selection())
        stage.marks = {selection->cell, &selection->reachable, selectionTick_};
    else if (selectionTimer_.isActive() && field_.game().isWon())
        stage.winTick = selectionTick_;
    return stage;
}

Cell BoardView::cellAt(QPointF position) const {
    return viewport_.cellAt((position * pixelRatio_).toPoint());
}

QPointF BoardView::skinPointAt(QPointF position) const {
    const QPointF pixel = position * pixelRatio_ - viewport_.origin();
    return {pixel.x() * skin_.tileSize.width() / viewport_.tileSize().width(),
            pixel.y() * skin_.tileSize.height() / viewport_.tileSize().height()};
}

QPointF BoardView::centreOf(Cell cell) const {
    return QRectF(viewport_.rectOf(cellRect(cell))).center() / pixelRatio_;
}

void BoardView::updateCells(QRect cells) {
    // Overlays on tiny tiles reach a little past their cells.
    if (!cells.isEmpty())
        update(
            scaledOutwards(viewport_.rectOf(cells) + (tiles_ ? tiles_->reach() : QMargins()), 1 / pixelRatio_)
                .adjusted(-2, -2, 2, 2));
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void BoardView::paintEvent(QPaintEvent* event) {
    if (pixelRatio_ != devicePixelRatioF())
        layOut();
    QPainter painter(this);
    paintPicture(painter, event->region(), {stage(), *tiles_}, viewport_.origin(), palette().base());
    paintOverlays(painter, scaledOutwards(event->rect().adjusted(-2, -2, 2, 2), pixelRatio_));
}

void BoardView::paintSquareMarks(QPainter& painter, QRect changing) const {
    const Game& game = field_.game();
    const Grid<bool>* dead = field_.selection() && showsDeadlocks_ ? &field_.selection()->dead : nullptr;
    if (dead == nullptr && !game.reverse() && !isChequered_)
        return;
    const Cell first = viewport_.cellAt(changing.topLeft());
    const Cell last = viewport_.cellAt(changing.bottomRight());
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const QRect pixels = viewport_.rectOf(cellRect({x, y}));
            if (isChequered_ && (x + y) % 2 != 0 && game.start().isFloor({x, y}))
                painter.fillRect(pixels, QColor(96, 96, 128, 56));
            if (dead != nullptr && dead->valueAt({x, y}))
                overlay::paintDead(painter, pixels);
            if (game.reverse() && game.start().hasBox({x, y}))
                overlay::paintBoxStart(painter, pixels);
            if (game.reverse() && game.start().hasMan({x, y}))
                overlay::paintManStart(painter, pixels);
        }
    }
}

void BoardView::paintOverlays(QPainter& painter, QRect changing) const {
    const auto pixelsOf = [this](Cell cell) { return viewport_.rectOf(cellRect(cell)); };

    painter.setRenderHint(QPainter::Antialiasing);
    paintSquareMarks(painter, changing);
    for (const Cell box : stuckBoxes_)
        if (changing.intersects(pixelsOf(box)))
            overlay::paintStuck(painter, pixelsOf(box));
    // The next hint's box may be the one that is still on its way.
    if (hint_ && motion_.board().hasBox(hint_->box))
        overlay::paintHint(painter, pixelsOf(hint_->box), pixelsOf(hint_->box + hint_->direction));
    if (field_.selection())
        overlay::paintSelected(painter, pixelsOf(field_.selection()->cell));
    if (const std::optional<Destination>& destination = field_.destination()) {
        overlay::paintDestination(painter, pixelsOf(destination->cell), !destination->boxes.empty());
        for (const Cell box : destination->boxes)
            overlay::paintCandidate(painter, pixelsOf(box));
    }
    std::vector<QRect> track;
    std::ranges::transform(track_, std::back_inserter(track), pixelsOf);
    if (!track.empty())
        overlay::paintTrack(painter, track);
    if (pointer_)
        overlay::paintPointer(painter, pixelsOf(*pointer_));
    if (showsRulers_)
        overlay::paintRulers(painter,
                             viewport_.rectOf({0, 0, motion_.board().width(), motion_.board().height()}),
                             viewport_.tileSize(), scaledOutwards(rect(), pixelRatio_), rulerThickness());
}

} // namespace skn
