#pragma once

#include "app/board/motion.hpp"
#include "app/board/viewport.hpp"
#include "game/advice.hpp"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace skn {

/// Shows a playfield in a skin. It takes no input: see BoardControls. No timer runs while nothing moves.
class BoardView : public QWidget {
    Q_OBJECT

public:
    static constexpr int usualMoveMs = 110;

    explicit BoardView(Playfield& field, QWidget* parent = nullptr);

    void setSkin(Skin skin);
    const Skin& skin() const { return skin_; }
    void setAnimated(bool animated) { animated_ = animated; }
    void setMoveDuration(int milliseconds) { moveMs_ = milliseconds; }
    int moveDuration() const { return moveMs_; }
    void setShowsDeadlocks(bool shows);
    void setShowsRulers(bool shows);
    void setChequered(bool chequered);
    bool isAnimated() const { return animated_; }
    /// The cell that the keyboard points at.
    void setPointer(std::optional<Cell> cell);
    /// Shows the way of the selected box to this cell.
    void setTrackTarget(std::optional<Cell> cell);

    void setHint(std::optional<Hint> hint);

    /// A factor of 0 fits the board into the view again.
    /// What lies under `pointer` stays there; without one, the view centres on the man.
    void zoomBy(double factor, std::optional<QPointF> pointer = {});
    void panBy(QPointF distance);

    const Viewport& viewport() const { return viewport_; }
    Stage stage() const;
    bool isMoving() const { return motion_.isMoving(); }
    Cell cellAt(QPointF position) const;
    /// A position in the widget as pixels of the skin from the board's corner.
    QPointF skinPointAt(QPointF position) const;
    QPointF centreOf(Cell cell) const;

    /// Draws the moment this many moves after the last ones began. The view's own clock calls it.
    void showMoment(double moves);

Q_SIGNALS:
    /// The last of the moves has been shown to its end.
    void arrived();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    int rulerThickness() const { return showsRulers_ ? qRound(22 * pixelRatio_) : 0; }
    QPoint scrollBy(QPoint pixels);
    void jump();
    void animate(const std::vector<Step>& steps);
    void celebrate();
    void showSelection();
    void showStuckBoxes();
    void updateCells(QRect cells);
    void updateHint();
    void paintSquareMarks(QPainter& painter, QRect changing) const;
    void paintOverlays(QPainter& painter, QRect changing) const;

    Playfield& field_;
    Skin skin_;
    std::optional<TileSet> tiles_;
    Viewport viewport_;
    Motion motion_;
    qreal pixelRatio_ = 1;
    /// What is left of a drag that was too short to scroll by.
    QPointF panRemainder_;

    bool animated_ = true;
    bool showsDeadlocks_ = true;
    bool showsRulers_ = false;
    bool isChequered_ = false;
    int moveMs_ = usualMoveMs;
    double stepMs_ = usualMoveMs;
    QElapsedTimer sinceMove_;
    QTimer frameTimer_;
    QTimer restTimer_;
    QTimer selectionTimer_;
    int selectionTick_ = 0;

    std::vector<Cell> stuckBoxes_;
    std::vector<Cell> track_;
    std::optional<Cell> pointer_;
    std::optional<Hint> hint_;
};

} // namespace skn
