#include "app/widgets/table.hpp"

#include "app/widgets/plain_text.hpp"
#include "levels/arranging.hpp"

#include <QHeaderView>

namespace skn {
namespace {

class TableRow final : public QTreeWidgetItem {
public:
    TableRow(int id, const Table::Row& fields) : id(id) {
        for (int column = 0; const Table::Field& field : fields) {
            const bool isText = field.key.userType() == QMetaType::QString;
            keys_ << (isText ? naturalKeyOf(field.key.toString()) : field.key);
            setText(column, field.text);
            if (field.key.userType() == QMetaType::Int)
                setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
            if (field.colour.isValid())
                setForeground(column, field.colour);
            ++column;
        }
    }

    bool operator<(const QTreeWidgetItem& item) const override {
        const auto& other = static_cast<const TableRow&>(item);
        const QHeaderView* header = treeWidget()->header();
        const QVariant mine = keys_.value(header->sortIndicatorSection());
        const QVariant theirs = other.keys_.value(header->sortIndicatorSection());
        if (mine.isValid() != theirs.isValid())
            return mine.isValid() == (header->sortIndicatorOrder() == Qt::AscendingOrder);
        return mine == theirs ? id < other.id : QVariant::compare(mine, theirs) == QPartialOrdering::Less;
    }

    int id;

private:
    QVariantList keys_;
};

} // namespace

Table::Table(const char* name, const QStringList& headings, int growing) : growing_(growing) {
    setObjectName(name);
    setHeaderLabels(headings);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    setHorizontalScrollMode(ScrollPerPixel);
    header()->setStretchLastSection(false);
    setProperty("role", "table");
    header()->setSectionsClickable(true);
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    // The style's own arrow would widen every column.
    connect(header(), &QHeaderView::sortIndicatorChanged, this,
            [this, headings](int sorted, Qt::SortOrder order) {
                for (int column = 0; column < columnCount(); ++column)
                    headerItem()->setText(column, headings[column] + (column != sorted              ? ""
                                                                      : order == Qt::AscendingOrder ? "▴"
                                                                                                    : "▾"));
                sortItems(sorted, order);
            });
    elideAtWords(*this);
}

void Table::setRows(const std::vector<Row>& rows, int currentId) {
    clear();
    QList<QTreeWidgetItem*> items;
    for (const Row& row : rows)
        items << new TableRow(static_cast<int>(items.size()), row);
    addTopLevelItems(items);
    if (const int sorted = header()->sortIndicatorSection(); sorted >= 0 && sorted < columnCount())
        sortItems(sorted, header()->sortIndicatorOrder());
    for (const QTreeWidgetItem* item : items.first(std::min<qsizetype>(items.size(), 100)))
        for (int column = 0; column < columnCount(); ++column)
            if ((item->textAlignment(column) & Qt::AlignRight) != 0)
                headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    setCurrentItem(items.value(currentId));
    for (int column = 0; column < columnCount(); ++column)
        setColumnWidth(column, std::max(sizeHintForColumn(column),
                                        fontMetrics().size(0, headerItem()->text(column) + "▴").width() + 8));
    fitGrowingColumn();
}

int Table::currentId() const {
    return currentItem() == nullptr ? -1 : static_cast<TableRow*>(currentItem())->id;
}

void Table::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    fitGrowingColumn();
}

void Table::fitGrowingColumn() {
    constexpr int narrowest = 130;
    const int others = header()->length() - columnWidth(growing_);
    setColumnWidth(growing_, std::max(narrowest, viewport()->width() - others));
}

} // namespace skn
