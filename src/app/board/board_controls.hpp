#pragma once

#include "app/board/board_keys.hpp"
#include "app/board/board_view.hpp"

class QMouseEvent;
class QWheelEvent;

namespace skn {

/// Turns keys and the mouse on a BoardView into play.
class BoardControls : public QObject {
    Q_OBJECT

public:
    BoardControls(BoardView& view, Playfield& field);

    void setKeys(const BoardKeys& keys) { keys_ = keys; }

Q_SIGNALS:
    /// By the mouse or the keyboard's pointer, before the game reacts.
    void clicked(skn::Cell cell);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool pressKey(const QKeyEvent& event);
    void pressMouse(const QMouseEvent& event);
    void moveMouse(const QMouseEvent& event);
    void releaseMouse(const QMouseEvent& event);
    void turnWheel(const QWheelEvent& event);
    void click(Cell cell);
    void pointAt(std::optional<Cell> cell);

    BoardView& view_;
    Playfield& field_;
    BoardKeys keys_;
    std::optional<Cell> pointer_;
    std::optional<Cell> dragged_;
    bool pressedSelected_ = false;
    QPointF lastMouse_;
    QPointF pressedAt_;
    int wheelRemainder_ = 0;
};

} // namespace skn
