#pragma once

#include "app/editor/editor_document.hpp"
#include "render/tile_set.hpp"

#include <QWidget>

namespace skn {

/// Shows the level that is being edited, with room to draw around it. It takes no input: see SketchControls.
class SketchView : public QWidget {
public:
    explicit SketchView(const EditorDocument& document);

    void setSkin(Skin skin);
    void setCursorCell(std::optional<Cell> cell);
    void setSelection(Area area);
    /// Both are in the board's own cells, and empty to show none.
    void setMarks(Grid<bool> dead, Grid<bool> unused);

    /// How much of the underlay shows through the board, from 0 to 100.
    void setUnderlayShare(int percent);

    void fit();
    /// Fits again if the board has no room left to grow, unless the user has chosen the view.
    void keepInSight();
    void scrollToShow(Cell cell);
    void zoomBy(double factor, std::optional<QPointF> pointer = {});
    void panBy(QPointF distance);

    Cell cellAt(QPointF position) const;
    QPointF centreOf(Cell cell) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showChanges();
    void updateCells(Area cells);
    void setTileWidth(double width);
    QSize pixels() const { return size() * devicePixelRatioF(); }
    QRect pixelsOf(Area area) const;
    Area visibleCells() const;
    void paintUnderlay(QPainter& painter, const Underlay& underlay) const;
    void paintGrid(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;

    const EditorDocument& document_;
    /// As it was when a repaint was last asked for.
    Sketch shown_;
    Skin skin_;
    std::optional<TileSet> tiles_;
    /// Not rounded, so that small turns of the wheel add up.
    double tileWidth_ = 1;
    /// Of cell 0, 0, in device pixels.
    QPoint origin_;
    bool viewIsChosen_ = false;
    std::optional<Cell> cursor_;
    Area selection_;
    int underlayShare_ = 0;
    Grid<bool> dead_;
    Grid<bool> unused_;
};

} // namespace skn
