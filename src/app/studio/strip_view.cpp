#include "app/studio/strip_view.hpp"

#include "app/studio/tile_drops.hpp"
#include "app/widgets/theme.hpp"
#include "authoring/edits.hpp"

#include <QDrag>
#include <QPainter>
#include <QWheelEvent>

namespace skn {

StripView::StripView(StudioDocument& document) : document_(document) {
    setAccessibleName("Strip");
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setDragEnabled(true);
    acceptTileDrops(*this, [this](const QMimeData& data, QPoint position) { drop(data, position); });
    connect(&document, &StudioDocument::artChanged, this, &StripView::refresh);
}

void StripView::refresh() {
    const Skin& skin = document_.skin();
    const int tiles = static_cast<int>(skin.tiles.size());
    setIconSize({side_, side_});
    setGridSize({std::max(side_ + 10, fontMetrics().horizontalAdvance("88 unused") + 8),
                 side_ + fontMetrics().height() + 12});
    while (count() > tiles)
        delete takeItem(count() - 1);
    for (int index = 0; index < tiles; ++index) {
        QListWidgetItem* entry = index < count() ? item(index) : new QListWidgetItem(this);
        const QStringList keys = skin.keysOfTile(index);
        const char* mark = skin.tiles[index].keyed ? " keyed" : "";
        entry->setIcon(untintedIcon(tilePixmap(skin.tiles[index], side_, *this)));
        entry->setText(qformat("{}{}", index, keys.isEmpty() ? " unused" : mark));
        entry->setToolTip(keys.join(", "));
        entry->setForeground(keys.isEmpty() ? QColor(255, 196, 96) : palette().text().color());
    }
    if (currentRow() < 0 && tiles > 0)
        setCurrentRow(0);
}

void StripView::zoomBy(double factor) {
    side_ = std::clamp(qRound(side_ * factor), 24, 384);
    refresh();
    scrollToItem(currentItem());
}

void StripView::moveCurrentTo(int index) {
    if (!currentTile() || index < 0 || index >= count())
        return;
    document_.apply("Move tile", [&](SknFile& file) { return moveTile(file, currentRow(), index); });
    setCurrentRow(index);
}

void StripView::startDrag(Qt::DropActions /*actions*/) {
    auto* drag = new QDrag(this);
    drag->setMimeData(tileMimeData(currentRow()));
    drag->setPixmap(currentItem()->icon().pixmap(40));
    drag->exec(Qt::CopyAction);
}

void StripView::drop(const QMimeData& data, QPoint position) {
    // The gaps between tiles belong to the nearest one.
    const int reach = gridSize().width() / 4;
    QModelIndex target = indexAt(position);
    for (const int shift : {reach, -reach})
        if (!target.isValid())
            target = indexAt(position + QPoint(shift, 0));
    const int offset = position.x() - visualRect(target).center().x();
    if (const std::optional<int> tile = tileOf(data)) {
        setCurrentRow(*tile);
        moveCurrentTo(target.isValid() ? target.row() : count() - 1);
        return;
    }
    const Result<std::vector<NamedImage>> images = imagesOf(data);
    if (target.isValid() && std::abs(offset) < side_ / 3 && images && images->size() == 1)
        document_.apply("Replace tile", [&](SknFile& file) {
            return replaceTile(file, target.row(), images->front().image);
        });
    else
        addImages(document_, target.isValid() ? target.row() + (offset > 0 ? 1 : 0) : count(), images);
}

void StripView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoomBy(event->angleDelta().y() > 0 ? 1.2 : 1 / 1.2);
    else
        QListWidget::wheelEvent(event);
}

void StripView::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() == 0)
        QPainter(viewport())
            .drawText(viewport()->rect(), Qt::AlignCenter,
                      "Drop or paste images here. Files named like Floor.png go straight to their element.");
}

} // namespace skn
