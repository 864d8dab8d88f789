#pragma once

#include "app/studio/placement_bar.hpp"

#include <QListWidget>
#include <QMimeData>

namespace skn {

/// The frames of one element. A drop adds to them, a drag reorders them, and Delete removes.
class FrameRow : public QListWidget {
    Q_OBJECT

public:
    FrameRow(StudioDocument& document, PlacementBar& placement);

    void showSlot(std::optional<Slot> slot);
    void insert(int before, const Result<Hand>& hand);
    void removeSelected();
    void moveCurrentTo(int position);

Q_SIGNALS:
    /// A click, with the position before which a sprite in hand would go.
    void clickedBefore(int position);

protected:
    void startDrag(Qt::DropActions actions) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    int gapAt(QPoint position) const;
    void arrange(const QString& name, const std::vector<int>& positions);

    StudioDocument& document_;
    PlacementBar& placement_;
    /// Only one that may have frames.
    std::optional<Slot> slot_;
    bool isDragging_ = false;
};

} // namespace skn
