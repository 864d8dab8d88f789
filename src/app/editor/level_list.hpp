#pragma once

#include "app/editor/level_rater.hpp"
#include "skin/skin.hpp"

#include <QAbstractListModel>
#include <QCache>
#include <QIcon>
#include <QListView>
#include <QSet>

namespace skn {

/// The collection's levels with their pictures and ratings, to choose from and to reorder by dragging.
class LevelList : public QAbstractListModel {
public:
    LevelList(EditorDocument& document, const LevelRater& rater);

    /// The window that shows it owns it.
    QListView* view() const { return view_; }
    void setSkin(const Skin& skin);

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : document_.count();
    }
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    bool moveRows(const QModelIndex& parent, int row, int count, const QModelIndex& target,
                  int before) override;

private:
    void refresh();

    EditorDocument& document_;
    QListView* view_;
    std::optional<Skin> skin_;
    mutable QCache<int, QIcon> icons_{200};
    /// A picture is drawn again in a pause, not at every stroke.
    QTimer iconTimer_;
    QSet<int> staleRows_;
};

} // namespace skn
