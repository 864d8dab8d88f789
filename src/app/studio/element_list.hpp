#pragma once

#include "app/studio/placement_bar.hpp"

#include <QTreeWidget>

namespace skn {

/// Every element by group, with its tile, or greyed with the one that it falls back to. Above them
/// are Walls and Walk, which take a block of cells.
class ElementList : public QTreeWidget {
    Q_OBJECT

public:
    ElementList(StudioDocument& document, PlacementBar& placement);

    std::optional<Slot> currentSlot() const { return slotOf(currentItem()); }
    std::optional<BlockUse> currentUse() const;
    void select(Slot slot);
    void select(BlockUse use) { setCurrentItem(itemOf(use)); }
    QTreeWidgetItem* itemOf(BlockUse use) const { return topLevelItem(0)->child(static_cast<int>(use)); }
    QTreeWidgetItem* itemOf(Slot slot) const { return items_[slot]; }
    /// Gives the current element a tile, or none.
    void assign(std::optional<int> tile);
    /// Gives the current element a sprite, or several as its frames. Walls and Walk get a block.
    void place(const Result<Hand>& hand);
    /// The same with a tile of the strip or the images in the data.
    void assign(const QMimeData& data);

Q_SIGNALS:
    /// Enter or a double click: the element is to get what is selected in the art or the strip.
    void tileWanted();
    /// Files that are not for one element.
    void filesDropped(const QStringList& paths);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    static std::optional<Slot> slotOf(const QTreeWidgetItem* item);
    void addBlockUses(const QFont& heading);
    void addElements();
    void refresh();

    StudioDocument& document_;
    PlacementBar& placement_;
    PerSlot<QTreeWidgetItem*> items_;
};

} // namespace skn
