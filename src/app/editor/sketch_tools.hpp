#pragma once

#include "app/editor/editor_document.hpp"
#include "sokoban/sketch_edits.hpp"

namespace skn {

enum class Tool { Pen, Line, Rectangle, Fill, Select, Pull };

/// Turns gestures on cells into edits, whether the mouse or the keyboard makes them.
class SketchTools : public QObject {
    Q_OBJECT

public:
    explicit SketchTools(EditorDocument& document);

    Tool tool() const { return tool_; }
    Brush brush() const { return brush_; }
    void setTool(Tool tool);
    /// Also leaves a tool that does not paint.
    void setBrush(Brush brush);
    /// Whether a click of the pen on a level with an underlay is a correction: see corrected().
    void setCorrectsAlike(bool on) { correctsAlike_ = on; }
    Cell cursor() const { return cursor_; }
    Area selection() const { return selection_; }
    void select(Area area);

    /// Starts a gesture at the cursor.
    void press(bool erases = false);
    void moveTo(Cell cell);
    void release();
    /// Takes back the gesture that is under way, or else drops the selection.
    void cancel();
    bool isPressed() const { return gesture_.has_value(); }

    /// These work on the selection. With none: the level with its saved moves, or the cursor's cell.
    void orient(Orientation orientation);
    void erase();
    /// At the cursor, and selected, ready to be moved.
    void stamp(const std::vector<std::string>& rows);

Q_SIGNALS:
    void changed();

private:
    struct Gesture {
        Sketch before;
        Cell from;
        Brush brush;
        Tool tool;
        /// The selection that is being dragged, if it is.
        Area carried;
        Sketch under;
        /// Where the box that is being pulled has got to.
        Cell box;
    };

    /// What the selection covered when it was last put down, so that moving it on uncovers that again.
    struct Floating {
        Sketch under;
        Sketch shown;
    };

    Sketch underSelection() const;
    void putDown(const QString& what, const Sketch& under, const std::vector<std::string>& rows, Cell corner);
    void draw(Cell previous);
    void carry();
    void pull();

    EditorDocument& document_;
    Tool tool_ = Tool::Pen;
    Brush brush_ = Brush::Wall;
    bool correctsAlike_ = true;
    Cell cursor_{1, 1};
    Area selection_;
    std::optional<Gesture> gesture_;
    std::optional<Floating> floating_;
};

} // namespace skn
