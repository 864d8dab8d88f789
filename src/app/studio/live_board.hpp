#pragma once

#include "app/board/board_view.hpp"
#include "app/studio/studio_document.hpp"

#include <QMimeData>
#include <QMouseEvent>

namespace skn {

/// The skin on a board that can be played. A click picks the element under it, and the wall top and large
/// sprites can be dragged.
class LiveBoard : public QObject {
    Q_OBJECT

public:
    /// The view is made here, and belongs to the layout that takes it.
    explicit LiveBoard(StudioDocument& document);

    BoardView& view() { return *view_; }
    Playfield& field() { return field_; }
    void load(const Board& board) { field_.load(Game(board)); }
    /// Moves the foot of this element if it is a piece or a large wall, and else the wall top.
    void nudge(std::optional<Slot> slot, QPoint by);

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
    struct Grab {
        Slot slot;
        /// All that moves with it.
        std::vector<Slot> moved;
        QPointF position;
        /// Pixels of the skin for each of the view. It is kept, as the board may shrink to make room.
        double scale = 1;
        bool hasMoved = false;
    };

    std::optional<Slot> figureAt(QPointF position) const;
    Slot elementToSetAt(QPointF position) const;
    std::optional<Slot> movableAt(QPointF position) const;
    bool isOnWallTop(QPointF position) const;
    void grab(Slot slot, const QMouseEvent& press);
    void drag(const QMouseEvent& mouse);
    void passOnClick(const QMouseEvent& release);
    void move(const std::vector<Slot>& moved, QPoint by, const QString& mergeKey = {});

    StudioDocument& document_;
    Playfield field_;
    BoardView* view_;
    std::function<bool()> holdsSprites_ = [] { return false; };
    bool isPointing_ = false;
    bool isPassingOn_ = false;
    std::optional<Grab> grab_;
};

} // namespace skn
