#include "app/studio/strip_view.hpp"

#include "app/studio/tile_drops.hpp"
#include "app/widgets/theme.hpp"
#include "authoring/edits.hpp"

#include <QDrag>
#include <QImageReader>
#include <QPainter>
#include <QWheelEvent>

namespace skn {

StripView::StripView(StudioDocument& document) : document_(document) {
    setAccessibleName(i18n("Strip"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setDragEnabled(true);
    setSelectionMode(ExtendedSelection);
    // One picture that would hold several rows of tiles is a sheet, which the window opens.
    const auto areTiles = [this](const QStringList& files) {
        const int side = std::max(document_.skin().tileSize.height(), 64);
        return std::ranges::none_of(files, hasAsepriteExtension) &&
               (files.size() > 1 || QImageReader(files.front()).size().height() <= 2 * side);
    };
    acceptTileDrops(
        *this, [this](const QMimeData& data, QPoint position) { drop(data, position); }, areTiles);
    connect(&document, &StudioDocument::artChanged, this, &StripView::refresh);
}

void StripView::refresh() {
    const Skin& skin = document_.skin();
    const int tiles = static_cast<int>(skin.tiles.size());
    setIconSize({side_, side_});
    setGridSize({std::max(side_ + 10, fontMetrics().horizontalAdvance(i18n("{} unused", 88)) + 8),
                 side_ + fontMetrics().height() + 12});
    while (count() > tiles)
        delete takeItem(count() - 1);
    for (int index = 0; index < tiles; ++index) {
        QListWidgetItem* entry = index < count() ? item(index) : new QListWidgetItem(this);
        QStringList keys = skin.keysOfTile(index);
        for (const auto& [slot, frames] : skin.frames)
            if (std::ranges::count(frames, index) > 0)
                keys << i18n("a frame of {}", keyOf(slot));
        const QString used = skin.tiles[index].keyed ? i18n("{} keyed", index) : QString::number(index);
        entry->setIcon(untintedIcon(tilePixmap(skin.tiles[index], side_, *this)));
        entry->setText(keys.isEmpty() ? i18n("{} unused", index) : used);
        entry->setToolTip(keys.join(", "));
        entry->setForeground(keys.isEmpty() ? themeColours().accent : QBrush());
    }
    if (currentRow() < 0 && tiles > 0)
        selectTile(0);
}

std::vector<int> StripView::selectedTiles() const {
    std::vector<int> tiles;
    for (const QModelIndex& index : selectedIndexes())
        tiles.push_back(index.row());
    return tiles.empty() && currentTile() ? std::vector{currentRow()} : tiles;
}

void StripView::zoomBy(double factor) {
    side_ = std::clamp(qRound(side_ * factor), 24, 384);
    refresh();
    scrollToItem(currentItem());
}

void StripView::moveCurrentTo(int index) {
    if (!currentTile() || index < 0 || index >= count())
        return;
    document_.apply(i18n("Move tile"), [&](SknFile& file) { return moveTile(file, currentRow(), index); });
    selectTile(index);
}

void StripView::startDrag(Qt::DropActions /*actions*/) {
    auto* drag = new QDrag(this);
    drag->setMimeData(selectedTiles().size() > 1 ? new SpriteMimeData(hand()) : tileMimeData(currentRow()));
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
        selectTile(*tile);
        moveCurrentTo(target.isValid() ? target.row() : count() - 1);
        return;
    }
    // Several of its own tiles, let go before they had left the strip.
    if (qobject_cast<const SpriteMimeData*>(&data) != nullptr)
        return;
    const Result<std::vector<NamedImage>> images = imagesOf(data);
    if (target.isValid() && std::abs(offset) < side_ / 3 && images && images->size() == 1)
        document_.apply(i18n("Replace tile"), [&](SknFile& file) {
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
            .drawText(
                viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                i18n("Drop or paste images here. Files named like Floor.png go straight to their element."));
}

} // namespace skn
