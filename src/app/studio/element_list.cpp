#include "app/studio/element_list.hpp"

#include "app/studio/tile_drops.hpp"
#include "app/widgets/file_choice.hpp"
#include "app/widgets/plain_text.hpp"
#include "app/widgets/theme.hpp"
#include "authoring/edits.hpp"
#include "authoring/placing.hpp"
#include "authoring/templates.hpp"
#include "io/files.hpp"

#include <QHeaderView>
#include <QImageReader>
#include <QKeyEvent>
#include <QPainter>

namespace skn {
namespace {

constexpr int elementIconSide = 32;

QString groupOf(Slot slot) {
    if (slot <= Slot::Outside)
        return i18n("Ground");
    if (slot <= Slot::PackGoal)
        return i18n("Boxes");
    if (slot < Slot::Wall)
        return i18n("Man");
    return slot <= Slot::WallTop ? i18n("Walls") : i18n("Markers");
}

QPixmap greyedOut(QPixmap pixmap) {
    QPainter(&pixmap).fillRect(pixmap.rect(), QColor(70, 74, 82, 170));
    return pixmap;
}

QString assignmentText(const Skin& skin, Slot slot) {
    if (skin.frames.contains(slot))
        return i18np("%n frame", "%n frames", std::ssize(skin.frames.at(slot)));
    if (skin.indices[slot])
        return i18n("tile {}", *skin.indices[slot]);
    if (const std::optional<Slot> fallback = skin.resolve(slot))
        return i18n("as {}", keyOf(*fallback));
    return slot == Slot::ManMarker || slot == Slot::PackMarker ? i18n("half size") : i18n("not set");
}

Slot slotShownFor(const Skin& skin, Slot slot) {
    if (!skin.indices[slot] && (slot == Slot::ManMarker || slot == Slot::PackMarker))
        return slot == Slot::ManMarker ? Slot::Man : Slot::Pack;
    return slot;
}

} // namespace

ElementList::ElementList(StudioDocument& document, PlacementBar& placement)
    : document_(document), placement_(placement) {
    setAccessibleName(i18n("Elements"));
    setColumnCount(2);
    setHeaderHidden(true);
    setIndentation(10);
    setMinimumWidth(230);
    elideAtWords(*this);
    setIconSize({elementIconSide, elementIconSide});
    setVerticalScrollMode(ScrollPerPixel);
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    addElements();
    const auto drop = [this](const QMimeData& data, QPoint position) {
        setCurrentItem(itemAt(position));
        assign(data);
    };
    // A large picture is a sheet, which the window opens, unless it could be one tile in high resolution.
    acceptTileDrops(*this, drop, [this](const QStringList& files) {
        const QSize size = QImageReader(files.front()).size();
        const int side = std::max(document_.skin().tileSize.height(), 64);
        const bool isTall =
            size.width() <= std::max(document_.skin().tileSize.width(), 64) && size.height() <= 4 * side;
        return files.size() > 1 || isTall || size.height() <= (size.width() == size.height() ? 8 : 2) * side;
    });
    connect(&document, &StudioDocument::artChanged, this, &ElementList::refresh);
    connect(this, &QTreeWidget::itemDoubleClicked, this, &ElementList::tileWanted);
}

void ElementList::addBlockUses(const QFont& heading) {
    auto* group = new QTreeWidgetItem(this, {i18n("From a block of cells")});
    group->setFont(0, heading);
    group->setFirstColumnSpanned(true);
    new QTreeWidgetItem(group, {keyOf(BlockUse::Walls), i18n("an autotile")});
    new QTreeWidgetItem(group, {keyOf(BlockUse::Walk), i18n("a character sheet")});
    for (const BlockUse use : {BlockUse::Walls, BlockUse::Walk}) {
        itemOf(use)->setSizeHint(1, {0, elementIconSide});
        itemOf(use)->setForeground(1, palette().placeholderText());
        itemOf(use)->setToolTip(1, i18n("In a sheet, drag over a block of cells. Then click here."));
    }
}

std::optional<BlockUse> ElementList::currentUse() const {
    // The heading of the walls has the same name.
    if (currentItem() == itemOf(BlockUse::Walls) || currentItem() == items_[Slot::Wall]->parent())
        return BlockUse::Walls;
    return currentItem() == itemOf(BlockUse::Walk) ? std::optional(BlockUse::Walk) : std::nullopt;
}

void ElementList::addElements() {
    QFont bold = font();
    bold.setBold(true);
    addBlockUses(bold);
    QTreeWidgetItem* group = nullptr;
    for (const Slot slot : allSlots) {
        if (group == nullptr || group->text(0) != groupOf(slot)) {
            group = new QTreeWidgetItem(this, {groupOf(slot)});
            group->setFont(0, bold);
        }
        items_[slot] = new QTreeWidgetItem(group, {keyOf(slot)});
        items_[slot]->setData(0, Qt::UserRole, static_cast<int>(slot));
        if (const std::optional<WallMask> mask = wallMaskOf(slot))
            items_[slot]->setIcon(0, untintedIcon(QPixmap::fromImage(wallShape(*mask, 4 * elementIconSide))));
    }
    expandAll();
    select(Slot::Floor);
}

std::optional<Slot> ElementList::slotOf(const QTreeWidgetItem* item) {
    return item != nullptr && item->data(0, Qt::UserRole).isValid()
               ? std::optional(static_cast<Slot>(item->data(0, Qt::UserRole).toInt()))
               : std::nullopt;
}

void ElementList::refresh() {
    const Skin& skin = document_.skin();
    for (const Slot slot : allSlots) {
        const std::optional<int> shown = skin.resolvedIndex(slotShownFor(skin, slot));
        const QPixmap tile = tilePixmap(shown ? skin.tiles[*shown] : Tile(), elementIconSide, *this);
        const bool isSet = skin.indices[slot].has_value();
        items_[slot]->setIcon(1, untintedIcon(isSet ? tile : greyedOut(tile)));
        items_[slot]->setText(1, assignmentText(skin, slot));
        items_[slot]->setToolTip(1, items_[slot]->text(1));
        items_[slot]->setForeground(1, isSet ? palette().text() : palette().placeholderText());
    }
}

void ElementList::select(Slot slot) {
    setCurrentItem(items_[slot]);
    scrollToItem(items_[slot]);
}

void ElementList::assign(std::optional<int> tile) {
    if (const std::optional<Slot> slot = currentSlot())
        document_.apply(tile ? i18n("Set {}", keyOf(*slot)) : i18n("Clear {}", keyOf(*slot)),
                        [&](SknFile& file) { return assignTile(file, *slot, tile); });
}

void ElementList::place(const Result<Hand>& hand) {
    if (const std::optional<Slot> slot = currentSlot())
        placement_.place(*slot, hand);
    else if (const std::optional<BlockUse> use = currentUse())
        placement_.place(*use, hand);
}

void ElementList::assign(const QMimeData& data) {
    const std::optional<Slot> slot = currentSlot();
    const QStringList files = localFilesOf(data);
    // Several files are frames, unless they are named after different elements.
    const auto namesAnother = [&](const QString& file) {
        return slotOfLooseName(stemOf(file)).value_or(*slot) != slot;
    };
    const bool isForOne = files.size() <= 1
                              ? slot || currentUse()
                              : slot && mayHaveFrames(*slot) && std::ranges::none_of(files, namesAnother);
    if (const std::optional<int> tile = tileOf(data))
        assign(tile);
    else if (isForOne && std::ranges::none_of(files, holdsSeveralAnimations))
        place(handOf(data, document_.skin()));
    else if (!files.isEmpty())
        Q_EMIT filesDropped(files);
    else
        addImages(document_, static_cast<int>(document_.skin().tiles.size()), imagesOf(data));
}

void ElementList::keyPressEvent(QKeyEvent* event) {
    const std::optional<Slot> slot = currentSlot();
    const int tiles = static_cast<int>(document_.skin().tiles.size());
    const int key = event->key();
    if ((slot || currentUse()) && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        Q_EMIT tileWanted();
    } else if (slot && (key == Qt::Key_Delete || key == Qt::Key_Backspace)) {
        assign(std::nullopt);
    } else if (slot && tiles > 0 && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        const std::optional<int> now = document_.skin().indices[*slot];
        assign(key == Qt::Key_Right ? (now.value_or(-1) + 1) % tiles : (now.value_or(0) + tiles - 1) % tiles);
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

} // namespace skn
