#include "app/studio/frame_row.hpp"

#include "app/studio/tile_drops.hpp"
#include "app/widgets/theme.hpp"
#include "authoring/placing.hpp"

#include <QDrag>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

#include <numeric>

namespace skn {

constexpr int frameIconSide = 36;

FrameRow::FrameRow(StudioDocument& document, PlacementBar& placement)
    : document_(document), placement_(placement) {
    setAccessibleName(i18n("Frames"));
    setFlow(LeftToRight);
    setIconSize({frameIconSide, frameIconSide});
    setSelectionMode(ExtendedSelection);
    setDragEnabled(true);
    setFixedHeight(frameIconSide + 26);
    acceptTileDrops(
        *this,
        [this](const QMimeData& data, QPoint position) {
            const int gap = gapAt(position);
            if (isDragging_)
                moveCurrentTo(gap > currentRow() ? gap - 1 : gap);
            else
                insert(gap, handOf(data, document_.skin()));
        },
        [](const QStringList& files) { return std::ranges::none_of(files, holdsSeveralAnimations); });
    connect(&document, &StudioDocument::artChanged, this, &FrameRow::refresh);
}

void FrameRow::showSlot(std::optional<Slot> slot) {
    slot_ = slot && mayHaveFrames(*slot) ? slot : std::nullopt;
    refresh();
}

void FrameRow::refresh() {
    clear();
    const Skin& skin = document_.skin();
    if (slot_ && skin.frames.contains(*slot_))
        for (const int tile : skin.frames.at(*slot_))
            addItem(
                new QListWidgetItem(untintedIcon(tilePixmap(skin.tiles[tile], frameIconSide, *this)), {}));
    viewport()->update();
}

int FrameRow::gapAt(QPoint position) const {
    int gap = 0;
    while (gap < count() && visualItemRect(item(gap)).center().x() < position.x())
        ++gap;
    return gap;
}

void FrameRow::insert(int before, const Result<Hand>& hand) {
    if (slot_)
        placement_.insertFrames(*slot_, before, hand);
    else
        Q_EMIT document_.failed(
            fail(Code::BadFrames, {}, i18n("choose a pose or a box among the elements first")).value());
}

void FrameRow::arrange(const QString& name, const std::vector<int>& positions) {
    if (slot_)
        document_.apply(name, [&](SknFile& file) { return arrangeFrames(file, *slot_, positions); });
}

void FrameRow::removeSelected() {
    std::vector<int> kept;
    for (int position = 0; position < count(); ++position)
        if (!item(position)->isSelected())
            kept.push_back(position);
    arrange(i18n("Remove frames"), kept);
}

void FrameRow::moveCurrentTo(int position) {
    const int from = currentRow();
    if (from < 0 || position < 0 || position >= count())
        return;
    std::vector<int> order(count());
    std::iota(order.begin(), order.end(), 0);
    order.erase(order.begin() + from);
    order.insert(order.begin() + position, from);
    arrange(i18n("Move a frame"), order);
    setCurrentRow(position);
}

void FrameRow::startDrag(Qt::DropActions /*actions*/) {
    const QScopedValueRollback dragging(isDragging_, true);
    auto* drag = new QDrag(this);
    drag->setMimeData(tileMimeData(document_.skin().frames.at(*slot_)[currentRow()]));
    drag->setPixmap(currentItem()->icon().pixmap(frameIconSide));
    drag->exec(Qt::CopyAction);
}

void FrameRow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
        removeSelected();
    else
        QListWidget::keyPressEvent(event);
}

void FrameRow::mouseReleaseEvent(QMouseEvent* event) {
    QListWidget::mouseReleaseEvent(event);
    Q_EMIT clickedBefore(gapAt(event->position().toPoint()));
}

void FrameRow::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                     slot_ ? i18n("Drop the frames of {} here", keyOf(*slot_))
                           : i18n("The man and the boxes can have frames"));
}

} // namespace skn
