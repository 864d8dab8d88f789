#pragma once

#include "app/studio/studio_document.hpp"

#include <QTreeWidget>

namespace skn {

/// Every element by group, with its tile, or greyed with the one that it falls back to.
class ElementList : public QTreeWidget {
    Q_OBJECT

public:
    explicit ElementList(StudioDocument& document);

    std::optional<Slot> currentSlot() const { return slotOf(currentItem()); }
    void select(Slot slot);
    QTreeWidgetItem* itemOf(Slot slot) const { return items_[slot]; }
    /// Gives the current element a tile, or none.
    void assign(std::optional<int> tile);
    /// Gives the current element a sprite, or several as its frames.
    void place(const Result<std::vector<QImage>>& sprites);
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
    void addElements();
    void refresh();

    StudioDocument& document_;
    PerSlot<QTreeWidgetItem*> items_;
};

} // namespace skn
