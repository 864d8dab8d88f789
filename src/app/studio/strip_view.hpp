#pragma once

#include "app/studio/hand.hpp"
#include "app/studio/studio_document.hpp"

#include <QListWidget>

namespace skn {

/// The tiles with their indices. A drop on a tile's middle replaces it; one beside it inserts or moves.
class StripView : public QListWidget {
    Q_OBJECT

public:
    explicit StripView(StudioDocument& document);

    std::optional<int> currentTile() const {
        return currentRow() >= 0 ? std::optional(currentRow()) : std::nullopt;
    }
    /// In the order in which they were selected.
    std::vector<int> selectedTiles() const;
    Hand hand() const { return handOfTiles(document_.skin(), selectedTiles()); }
    void selectTile(int tile) { setCurrentRow(tile, QItemSelectionModel::ClearAndSelect); }
    void zoomBy(double factor);
    /// Moves the current tile, which stays the current one.
    void moveCurrentTo(int index);

protected:
    void startDrag(Qt::DropActions actions) override;
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void drop(const QMimeData& data, QPoint position);

    StudioDocument& document_;
    int side_ = 56;
};

} // namespace skn
