#pragma once

#include "slicing/survey.hpp"

#include <QAbstractScrollArea>

namespace skn {

/// The sprites of one source: on its picture, under a grid with handles if it is a sheet, or side by side if
/// each is a file. Only what is in view is drawn, straight from the source's own pixels. A drag over the
/// picture marks a block of cells or a rectangle of pixels, and one that begins on the selection carries that
/// away.
class SpriteView : public QAbstractScrollArea {
    Q_OBJECT

public:
    enum class Handle { Margin, Cell, Spacing };

    /// A part of the picture that is picked as one.
    struct Block {
        QRect span;
        /// Whether `span` counts cells, or else pixels.
        bool isOfCells = false;
    };

    explicit SpriteView(const ArtSource& source);

    /// In the order in which they were clicked.
    const std::vector<int>& selection() const { return selection_; }
    void select(std::vector<int> sprites);
    /// There is a block or a selection, never both.
    const std::optional<Block>& block() const { return block_; }
    void selectBlock(const Block& block);
    /// Whether a drag marks pixels even where there is a grid.
    void setPicksFreely(bool freely) { picksFreely_ = freely; }
    void scrollToSelection();
    void zoomBy(double factor, std::optional<QPointF> pointer = {});
    /// The next click reports a colour, and selects nothing.
    void setPicksColour(bool picks);

    QRectF placeOf(int sprite) const { return toView(areaOf(sprite)); }
    QPointF placeOf(Handle handle) const;
    QRectF placeOf(const Block& block) const;

Q_SIGNALS:
    void selectionChanged();
    void dragWanted();
    void gridDragged(const skn::SheetGrid& grid);
    void colourPicked(QRgb colour);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    bool hasHandles() const { return source_.kind == ArtSource::Kind::Sheet && source_.grid; }
    int spriteCount() const { return static_cast<int>(source_.sprites.size()); }
    int fileColumns() const;
    QRect areaOf(int sprite) const;
    QPointF origin() const;
    QRectF toView(const QRectF& area) const;
    QPointF toArt(QPointF position) const { return (position - origin()) / zoom_; }
    std::optional<int> spriteAt(QPointF position) const;
    std::optional<Handle> handleAt(QPointF position) const;

    void layOut();
    void click(int sprite, Qt::KeyboardModifiers modifiers);
    QPoint pixelAt(QPointF position) const;
    QPoint cellAt(QPointF position) const;
    bool isOnSelection(QPointF position) const;
    void markTo(QPointF position);
    void growBlock(QPoint by);
    void dragHandle(QPointF position);
    void pickColour(QPointF position);
    void paintSheet(QPainter& painter) const;
    void paintFile(QPainter& painter, int sprite) const;
    void paintMarks(QPainter& painter) const;

    const ArtSource& source_;
    /// Only of loose files, whose thumbnails must each be decoded.
    std::vector<SpriteSurvey> surveys_ =
        source_.sheet.isNull() ? surveySprites(source_) : std::vector<SpriteSurvey>();
    /// Names this view's thumbnails in the cache.
    QString cacheName_;
    std::vector<int> selection_;
    std::optional<Block> block_;
    /// Where a drag that marks a block began: a cell or a pixel.
    std::optional<Block> anchor_;
    bool picksFreely_ = false;
    double zoom_ = 1;
    bool keepsZoom_ = false;
    bool picksColour_ = false;
    std::optional<Handle> grabbed_;
    std::optional<QPointF> pressed_;
};

} // namespace skn
