#include "app/editor/sketch_controls.hpp"

#include <QKeyEvent>

#include <algorithm>
#include <cmath>

namespace skn {

SketchControls::SketchControls(SketchView& view, SketchTools& tools)
    : QObject(&view), view_(view), tools_(tools) {
    view.setFocusPolicy(Qt::StrongFocus);
    view.setMouseTracking(true);
    view.installEventFilter(this);
    connect(&tools, &SketchTools::changed, this, [this] {
        view_.setCursorCell(tools_.cursor());
        view_.setSelection(tools_.selection());
    });
}

bool SketchControls::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::KeyPress:
        return pressKey(*static_cast<QKeyEvent*>(event));
    case QEvent::KeyRelease:
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Shift && std::exchange(shiftDrags_, false))
            tools_.release();
        return false;
    case QEvent::FocusOut:
        tools_.release();
        return false;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        useMouse(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::Wheel: {
        constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
        const auto* wheel = static_cast<QWheelEvent*>(event);
        view_.zoomBy(std::pow(1.2, static_cast<double>(wheel->angleDelta().y()) / notch), wheel->position());
        return true;
    }
    default:
        return false;
    }
}

bool SketchControls::pressKey(const QKeyEvent& event) {
    // In the order of Direction.
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    if (const auto* arrow = std::ranges::find(arrows, event.key()); arrow != arrows.end()) {
        if (event.modifiers().testFlag(Qt::ShiftModifier) && !tools_.isPressed()) {
            shiftDrags_ = true;
            tools_.press();
        }
        tools_.moveTo(tools_.cursor() + allDirections[arrow - arrows.begin()]);
        view_.scrollToShow(tools_.cursor());
    } else if (event.key() == Qt::Key_Space && tools_.isPressed()) {
        tools_.release();
    } else if (event.key() == Qt::Key_Space) {
        tools_.press();
        // The other tools need a second cell, which the next Space gives.
        if (tools_.tool() == Tool::Pen || tools_.tool() == Tool::Fill)
            tools_.release();
    } else if (event.key() == Qt::Key_Escape) {
        tools_.cancel();
    } else {
        return false;
    }
    return true;
}

void SketchControls::useMouse(const QMouseEvent& event) {
    const QPointF distance = event.position() - std::exchange(lastMouse_, event.position());
    if (event.buttons().testFlag(Qt::MiddleButton)) {
        if (event.type() == QEvent::MouseMove)
            view_.panBy(distance);
        return;
    }
    if (const Cell cell = view_.cellAt(event.position()); cell != tools_.cursor())
        tools_.moveTo(cell);
    if (event.type() == QEvent::MouseButtonRelease) {
        tools_.release();
        view_.keepInSight();
    } else if (event.button() == Qt::LeftButton || event.button() == Qt::RightButton) {
        tools_.press(event.button() == Qt::RightButton);
    }
}

} // namespace skn
