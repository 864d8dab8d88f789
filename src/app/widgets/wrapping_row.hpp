#pragma once

#include <QLayout>

namespace skn {

/// A row that goes on below where it is too long.
class WrappingRow : public QLayout {
public:
    enum class SpareRoom { AfterFirst, AtEnd, Shared };

    explicit WrappingRow(SpareRoom spare) : spare_(spare) {}
    ~WrappingRow() override;
    Q_DISABLE_COPY_MOVE(WrappingRow)

    /// It stays together on one line.
    void addRow(QLayout* row);
    void addItem(QLayoutItem* item) override { items_ << item; }
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override { return items_.value(index); }
    QLayoutItem* takeAt(int index) override;

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize minimumSize() const override;
    QSize sizeHint() const override { return minimumSize(); }
    void setGeometry(const QRect& area) override;

private:
    struct Line {
        QList<QLayoutItem*> items;
        int width = 0;
    };

    QList<Line> linesWithin(int width) const;
    void placeLine(const Line& line, const QRect& area) const;

    SpareRoom spare_;
    QList<QLayoutItem*> items_;
};

} // namespace skn
