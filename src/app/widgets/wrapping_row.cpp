#include "app/widgets/wrapping_row.hpp"

namespace skn {

constexpr int wrappingGap = 6;

WrappingRow::~WrappingRow() {
    qDeleteAll(items_);
}

void WrappingRow::addRow(QLayout* row) {
    addChildLayout(row);
    addItem(row);
}

QLayoutItem* WrappingRow::takeAt(int index) {
    return index >= 0 && index < count() ? items_.takeAt(index) : nullptr;
}

QList<WrappingRow::Line> WrappingRow::linesWithin(int width) const {
    QList<Line> lines;
    for (QLayoutItem* item : items_) {
        if (item->isEmpty() && item->spacerItem() == nullptr)
            continue;
        const int needed = wrappingGap + item->sizeHint().width();
        if (lines.isEmpty() || lines.back().width + needed > width)
            lines << Line{.width = -wrappingGap};
        lines.back().items << item;
        lines.back().width += needed;
    }
    return lines;
}

int WrappingRow::heightForWidth(int width) const {
    const auto lines = static_cast<int>(linesWithin(width).size());
    return std::max(0, lines * (minimumSize().height() + wrappingGap) - wrappingGap);
}

QSize WrappingRow::minimumSize() const {
    QSize largest(0, 0);
    for (const QLayoutItem* item : items_)
        largest = largest.expandedTo(item->sizeHint());
    return largest;
}

void WrappingRow::placeLine(const Line& line, const QRect& area) const {
    const int spare = std::max(0, area.width() - line.width);
    const bool shares = spare_ == SpareRoom::Shared;
    const auto count = static_cast<int>(line.items.size());
    int left = area.left() + (spare_ == SpareRoom::AfterFirst ? spare : 0);
    for (int index = 0; index < count; ++index) {
        QLayoutItem* item = line.items[index];
        const int width = item->sizeHint().width() + (shares ? (spare + index) / count : 0);
        item->setGeometry({item == items_.front() ? area.left() : left, area.top(), width, area.height()});
        left += width + wrappingGap;
    }
}

void WrappingRow::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    QRect band(area.topLeft(), QSize(area.width(), minimumSize().height()));
    for (const Line& line : linesWithin(area.width())) {
        placeLine(line, band);
        band.translate(0, band.height() + wrappingGap);
    }
}

} // namespace skn
