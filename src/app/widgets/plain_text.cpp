#include "app/widgets/plain_text.hpp"

#include <QStylePainter>
#include <QStyledItemDelegate>
#include <QTextBoundaryFinder>

namespace skn {
namespace {

QString elidedLine(const QString& line, const QFontMetrics& metrics, int width) {
    QString cut = metrics.elidedText(line, Qt::ElideRight, width);
    if (cut == line || cut.isEmpty())
        return cut;
    // It may go on from the space after the last letter that fits.
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, line);
    const qsizetype fitting = cut.size() - 1;
    breaks.setPosition(fitting + (line[fitting].isSpace() ? 2 : 1));
    QString words = line.left(std::max<qsizetype>(breaks.toPreviousBoundary(), 0));
    while (!words.isEmpty() && QStringView(u" ,;:·").contains(words.back()))
        words.chop(1);
    return words.isEmpty() ? cut : words + u'…';
}

class ElidingLabel final : public QLabel {
protected:
    void paintEvent(QPaintEvent* event) override {
        const QString shown =
            wordWrap() ? text() : elidedAtWord(text(), fontMetrics(), contentsRect().width() + 1);
        if (shown == text())
            QLabel::paintEvent(event);
        else
            QStylePainter(this).drawItemText(contentsRect(), static_cast<int>(alignment()), palette(),
                                             isEnabled(), shown, foregroundRole());
    }
};

class ElidingDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& place,
               const QModelIndex& index) const override {
        QStyleOptionViewItem item = place;
        initStyleOption(&item, index);
        const QStyle* style = item.widget->style();
        const int margins = 2 * (style->pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, item.widget) + 1);
        const int width =
            style->subElementRect(QStyle::SE_ItemViewItemText, &item, item.widget).width() - margins;
        item.text = elidedAtWord(item.text.replace(QChar::LineSeparator, '\n'), item.fontMetrics, width + 1)
                        .replace('\n', QChar::LineSeparator);
        item.textElideMode = Qt::ElideNone;
        style->drawControl(QStyle::CE_ItemViewItem, &item, painter, item.widget);
    }
};

} // namespace

QString elidedAtWord(const QString& text, const QFontMetrics& metrics, int width) {
    QStringList lines = text.split('\n');
    for (QString& line : lines)
        line = elidedLine(line, metrics, width);
    return lines.join('\n');
}

void elideAtWords(QAbstractItemView& view) {
    view.setItemDelegate(new ElidingDelegate(&view));
}

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new ElidingLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setMinimumWidth(1);
    label->setProperty("role", role);
    return label;
}

QString literalCaption(const QString& text) {
    return text.left(120).replace('&', "&&");
}

QString literalTitle(QString text) {
    return text.replace("[*]", "[*][*]");
}

QString capitalised(const QString& message) {
    return message.left(1).toUpper() + message.mid(1);
}

} // namespace skn
