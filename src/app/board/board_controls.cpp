#include "app/board/board_controls.hpp"

#include <QApplication>
#include <QKeyEvent>

#include <cmath>

namespace skn {

namespace {

std::optional<Direction> directionOfAction(std::optional<BoardAction> action) {
    if (!action || *action > BoardAction::Left)
        return std::nullopt;
    return allDirections[static_cast<std::size_t>(*action)];
}

} // namespace

BoardControls::BoardControls(BoardView& view, Playfield& field) : QObject(&view), view_(view), field_(field) {
    view.setFocusPolicy(Qt::StrongFocus);
    view.setMouseTracking(true);
    view.installEventFilter(this);
    connect(&field, &Playfield::changed, this, [this] { pointAt(std::nullopt); });
}

bool BoardControls::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        // A key that walks by its place may type the letter of a command under this layout.
        event->setAccepted(
            directionOfAction(keys_.actionOf(Key::of(*static_cast<QKeyEvent*>(event)))).has_value());
        return event->isAccepted();
    case QEvent::KeyPress:
        return pressKey(*static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        pressMouse(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        moveMouse(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonRelease:
        releaseMouse(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::Wheel:
        turnWheel(*static_cast<QWheelEvent*>(event));
        return true;
    default:
        return false;
    }
}

bool BoardControls::pressKey(const QKeyEvent& event) {
    const Board& board = field_.game().board();
    const std::optional<BoardAction> action = keys_.actionOf(event);
    const std::optional<Direction> direction = directionOfAction(action);
    const bool confirms = action == BoardAction::Point || action == BoardAction::Confirm;
    if (direction && pointer_) {
        pointAt(board.contains(*pointer_ + *direction) ? *pointer_ + *direction : *pointer_);
    } else if (direction) {
        // In reverse play, a Shift that is no part of the key itself leaves the box behind.
        field_.step(*direction, keys_.actionOf(Key::of(event)).has_value());
    } else if (confirms && pointer_ && event.modifiers().testFlag(Qt::ShiftModifier)) {
        field_.setDestination(*pointer_);
    } else if (confirms && pointer_) {
        click(*pointer_);
    } else if (action == BoardAction::Point && field_.mode() == Playfield::Mode::Play &&
               !field_.game().isWon()) {
        pointAt(board.man());
    } else if (action == BoardAction::Cancel && (pointer_ || field_.selection() || field_.destination())) {
        pointAt(std::nullopt);
        field_.clearSelection();
    } else {
        return false;
    }
    return true;
}

void BoardControls::pointAt(std::optional<Cell> cell) {
    pointer_ = cell;
    view_.setPointer(cell);
    view_.setTrackTarget(cell);
}

void BoardControls::click(Cell cell) {
    Q_EMIT clicked(cell);
    field_.click(cell);
}

void BoardControls::pressMouse(const QMouseEvent& event) {
    lastMouse_ = pressedAt_ = event.position();
    if (event.button() != Qt::LeftButton)
        return;
    pointAt(std::nullopt);
    const Cell cell = view_.cellAt(event.position());
    // A box that is selected already may be about to be dragged, so it is let go only on release.
    const bool wasSelected = field_.selection() && field_.selection()->cell == cell;
    if (!wasSelected)
        click(cell);
    dragged_ = field_.selection() ? std::optional(cell) : std::nullopt;
    pressedSelected_ = wasSelected;
}

void BoardControls::moveMouse(const QMouseEvent& event) {
    if (event.buttons().testAnyFlags(Qt::RightButton | Qt::MiddleButton))
        view_.panBy(event.position() - lastMouse_);
    else
        view_.setTrackTarget(view_.cellAt(event.position()));
    lastMouse_ = event.position();
}

void BoardControls::releaseMouse(const QMouseEvent& event) {
    // A drag with that button has moved the view instead.
    if (event.button() == Qt::RightButton &&
        (event.position() - pressedAt_).manhattanLength() < QApplication::startDragDistance())
        field_.setDestination(view_.cellAt(event.position()));
    if (event.button() != Qt::LeftButton)
        return;
    const std::optional<Cell> from = std::exchange(dragged_, std::nullopt);
    const Cell to = view_.cellAt(event.position());
    if (!from || !field_.selection() || (from == to && !pressedSelected_))
        return;
    if (from != to && field_.selection()->reachable.valueAt(to))
        field_.click(to);
    else
        field_.clearSelection();
}

void BoardControls::turnWheel(const QWheelEvent& event) {
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        view_.zoomBy(std::pow(1.2, static_cast<double>(event.angleDelta().y()) / notch), event.position());
        return;
    }
    // A touch pad sends fractions of a notch.
    wheelRemainder_ += event.angleDelta().y();
    field_.seek(field_.game().played() - wheelRemainder_ / notch);
    wheelRemainder_ %= notch;
}

} // namespace skn
