#pragma once

#include "app/editor/sketch_tools.hpp"
#include "app/editor/sketch_view.hpp"

class QKeyEvent;
class QMouseEvent;

namespace skn {

/// Turns keys and the mouse on a SketchView into the gestures of the tools.
class SketchControls : public QObject {
public:
    SketchControls(SketchView& view, SketchTools& tools);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool pressKey(const QKeyEvent& event);
    void useMouse(const QMouseEvent& event);

    SketchView& view_;
    SketchTools& tools_;
    QPointF lastMouse_;
    bool shiftDrags_ = false;
};

} // namespace skn
