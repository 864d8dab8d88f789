#pragma once

#include <QTreeWidget>

namespace skn {

/// A table that a click on a heading sorts. Until then its rows keep the order of their ids.
class Table : public QTreeWidget {
    Q_OBJECT

public:
    struct Field {
        QString text;
        /// What it sorts by. A number stands at the right, and a field without a key comes last.
        QVariant key;
        QColor colour;

        Field() = default;
        Field(const QString& words) : text(words), key(words) {}
        Field(QString shown, QVariant order, QColor ink = {})
            : text(std::move(shown)), key(std::move(order)), colour(ink) {}
        static Field number(int value) { return {QString::number(value), value}; }
    };
    using Row = std::vector<Field>;

    /// The column `growing` takes the room that the others leave.
    Table(const char* name, const QStringList& headings, int growing);

    /// A row's id is its place among these.
    void setRows(const std::vector<Row>& rows, int currentId = 0);
    /// -1 if the table is empty.
    int currentId() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitGrowingColumn();

    int growing_;
};

} // namespace skn
