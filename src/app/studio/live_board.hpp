#pragma once

#include "app/board/board_view.hpp"
#include "app/studio/studio_document.hpp"

namespace skn {

/// The skin on a board that can be played. A click picks the element under it, and the wall top can be
/// dragged.
class LiveBoard : public QObject {
    Q_OBJECT

public:
    /// The view is made here, and belongs to the layout that takes it.
    explicit LiveBoard(StudioDocument& document);

    BoardView& view() { return *view_; }
    Playfield& field() { return field_; }
    void load(const Board& board) { field_.load(Game(board)); }
    void nudgeWallTop(QPoint by);

Q_SIGNALS:
    void picked(skn::Slot slot);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isOnWallTop(QPointF position) const;
    QPoint draggedOffset(QPointF position) const;

    StudioDocument& document_;
    Playfield field_;
    BoardView* view_;
    /// Where the wall top was grabbed, in the skin's pixels.
    std::optional<QPointF> grabbed_;
};

} // namespace skn
