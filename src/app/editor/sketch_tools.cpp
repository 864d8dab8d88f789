#include "app/editor/sketch_tools.hpp"

#include "app/editor/corrections.hpp"
#include "app/editor/kept_moves.hpp"

#include <cstdlib>

namespace skn {

SketchTools::SketchTools(EditorDocument& document) : document_(document) {
    connect(&document, &EditorDocument::levelChosen, this, [this] {
        release();
        cursor_ = {1, 1};
        select({});
    });
}

void SketchTools::setTool(Tool tool) {
    release();
    tool_ = tool;
    select(tool == Tool::Select ? selection_ : Area());
}

void SketchTools::setBrush(Brush brush) {
    brush_ = brush;
    setTool(tool_ >= Tool::Select ? Tool::Pen : tool_);
}

void SketchTools::select(Area area) {
    selection_ = area;
    floating_.reset();
    if (!area.isEmpty())
        tool_ = Tool::Select;
    Q_EMIT changed();
}

void SketchTools::press(bool erases) {
    release();
    if (const Underlay* underlay = document_.underlay(); underlay != nullptr && correctsAlike_ &&
                                                         tool_ == Tool::Pen && !erases &&
                                                         underlay->scan.board.contains(cursor_)) {
        document_.setSketch(i18n("Correct"), corrected(document_.sketch(), underlay->scan, cursor_, brush_));
        return;
    }
    const bool paints = tool_ < Tool::Select;
    gesture_ = {.before = document_.sketch(),
                .from = cursor_,
                .brush = erases ? Brush::Eraser : brush_,
                .tool = erases && !paints ? Tool::Pen : tool_,
                .box = cursor_};
    if (gesture_->tool == Tool::Select && selection_.contains(cursor_)) {
        gesture_->carried = selection_;
        gesture_->under = underSelection();
    }
    document_.beginGesture();
    draw(cursor_);
    Q_EMIT changed();
}

void SketchTools::moveTo(Cell cell) {
    if (const Cell previous = std::exchange(cursor_, cell); gesture_ && previous != cell)
        draw(previous);
    Q_EMIT changed();
}

void SketchTools::release() {
    document_.endGesture();
    if (std::exchange(gesture_, std::nullopt))
        Q_EMIT changed();
}

void SketchTools::cancel() {
    document_.undoGesture();
    release();
    select({});
}

// A shape is drawn anew on the board as it was before the gesture, so what shows is always the real result.
void SketchTools::draw(Cell previous) {
    const Gesture& gesture = *gesture_;
    const Area spanned = Area::between(gesture.from, cursor_);
    const auto paint = [&](const Sketch& base, const std::vector<Cell>& cells) {
        document_.setSketch(gesture.brush == Brush::Eraser ? i18n("Erase") : i18n("Draw"),
                            painted(base, cells, gesture.brush));
    };
    switch (gesture.tool) {
    case Tool::Pen:
        paint(document_.sketch(), lineBetween(previous, cursor_));
        break;
    case Tool::Line:
        paint(gesture.before, lineBetween(gesture.from, cursor_));
        break;
    case Tool::Rectangle:
        paint(gesture.before, gesture.brush == Brush::Wall ? outlineOf(spanned) : spanned.cells());
        break;
    case Tool::Fill:
        paint(gesture.before, regionAt(gesture.before, gesture.from));
        break;
    case Tool::Select:
        if (gesture.carried.isEmpty())
            select(spanned);
        else if (previous != cursor_)
            carry();
        break;
    case Tool::Pull:
        pull();
    }
}

Sketch SketchTools::underSelection() const {
    if (floating_ && floating_->shown == document_.sketch())
        return floating_->under;
    return painted(document_.sketch(), selection_.cells(), Brush::Eraser);
}

void SketchTools::putDown(const QString& what, const Sketch& under, const std::vector<std::string>& rows,
                          Cell corner) {
    if (!document_.setSketch(what, stamped(under, rows, corner)))
        return;
    select(
        Area{{1, 1}, {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())}}.movedTo(corner));
    floating_ = {under, document_.sketch()};
}

void SketchTools::carry() {
    const Gesture& gesture = *gesture_;
    const Cell corner{gesture.carried.first.x + cursor_.x - gesture.from.x,
                      gesture.carried.first.y + cursor_.y - gesture.from.y};
    putDown(i18n("Move"), gesture.under, gesture.before.rowsIn(gesture.carried), corner);
}

// The box follows the cursor as far as the man can pull it, along the longer way first.
void SketchTools::pull() {
    Cell& box = gesture_->box;
    const auto tryToPull = [&](int distance, Direction forwards) {
        const Direction direction = distance > 0 ? forwards : opposite(forwards);
        const std::optional<Sketch> next =
            distance == 0 ? std::nullopt : pulled(document_.sketch(), box, direction);
        if (!next || !document_.setSketch(i18n("Pull"), *next))
            return false;
        box = box + direction;
        return true;
    };
    for (bool goesOn = true; goesOn;) {
        const int across = cursor_.x - box.x;
        const int down = cursor_.y - box.y;
        goesOn = std::abs(across) >= std::abs(down)
                     ? tryToPull(across, Direction::Right) || tryToPull(down, Direction::Down)
                     : tryToPull(down, Direction::Down) || tryToPull(across, Direction::Right);
    }
}

void SketchTools::orient(Orientation orientation) {
    release();
    const QString what = orientation.mirrored ? i18n("Mirror") : i18n("Turn");
    const Sketch sketch = document_.sketch();
    if (!selection_.isEmpty()) {
        const Cell corner = selection_.first;
        const Cell size = selection_.movedTo({}).last;
        const Area turned{{}, orientation.quarterTurns % 2 == 0 ? size : Cell{size.y, size.x}};
        const Sketch piece = moved(Sketch(sketch.rowsIn(selection_)), {{}, size}, {}, orientation);
        putDown(what, underSelection(), piece.rowsIn(turned), corner);
        return;
    }
    std::vector<SavedMoves> saves = document_.level().saves;
    for (SavedMoves& save : saves)
        save = orientedMoves(save, orientation);
    document_.history().beginMacro(what);
    document_.setSketch(what, moved(sketch, sketch.bounds(), sketch.bounds().first, orientation));
    document_.setSaves(what, std::move(saves));
    document_.history().endMacro();
}

void SketchTools::erase() {
    release();
    document_.setSketch(i18n("Erase"), selection_.isEmpty()
                                           ? painted(document_.sketch(), {&cursor_, 1}, Brush::Eraser)
                                           : underSelection());
    select({});
}

void SketchTools::stamp(const std::vector<std::string>& rows) {
    release();
    putDown(i18n("Paste"), Sketch(document_.sketch()), rows, cursor_);
}

} // namespace skn
