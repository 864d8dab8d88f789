#pragma once

#include "app/board/board_view.hpp"
#include "app/studio/studio_document.hpp"

#include <QMimeData>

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

    /// While this says yes, a click is for giving an element a sprite, and plays nothing.
    void setHoldsSprites(std::function<bool()> holds) { holdsSprites_ = std::move(holds); }

Q_SIGNALS:
    /// A click with sprites in hand.
    void pointed(skn::Slot slot);
    void dropped(skn::Slot slot, const QMimeData& data);
    void picked(skn::Slot slot);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Slot elementToSetAt(QPointF position) const;
    bool isOnWallTop(QPointF position) const;
    QPoint draggedOffset(QPointF position) const;

    StudioDocument& document_;
    Playfield field_;
    BoardView* view_;
    std::function<bool()> holdsSprites_ = [] { return false; };
    bool isPointing_ = false;
    /// Where the wall top was grabbed, in the skin's pixels.
    std::optional<QPointF> grabbed_;
};

} // namespace skn
