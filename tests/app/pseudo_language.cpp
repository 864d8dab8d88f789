#include "app/pseudo_language.hpp"

#include "io/message.hpp"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTabBar>

namespace skn::test {
namespace {

QChar accented(QChar letter) {
    constexpr QStringView plain = u"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    constexpr QStringView marked = u"áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";
    return plain.contains(letter) ? marked[plain.indexOf(letter)] : letter;
}

QString pseudoLine(const QString& line) {
    static const QRegularExpression piece(R"(\{[^}]*\}|%\w+|&|(.))");
    QString text;
    QString filler = " ";
    for (const QRegularExpressionMatch& match : piece.globalMatch(line)) {
        const QString character = match.hasCaptured(1) ? accented(match.captured(1).front()) : QString();
        text += character.isEmpty() ? match.captured() : character;
        filler += character;
    }
    // The brackets count as one letter.
    return u'‹' + text + filler.left(std::max(0, qRound(0.4 * (filler.size() - 1)) - 1)) + u'›';
}

QStringList textsOfRows(const QAbstractItemModel& model, const QModelIndex& parent = {}) {
    QStringList texts;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        for (int column = 0; column < model.columnCount(parent); ++column)
            for (const int role : {Qt::DisplayRole, Qt::ToolTipRole})
                texts << model.index(row, column, parent).data(role).toString();
        texts << textsOfRows(model, model.index(row, 0, parent));
    }
    return texts;
}

QStringList textsOfWidget(const QWidget& widget) {
    QStringList texts{widget.windowTitle(), widget.toolTip(), widget.accessibleName(),
                      widget.accessibleDescription()};
    for (const char* property : {"description", "placeholderText", "suffix"})
        texts << widget.property(property).toString();
    if (widget.inherits("QLabel") || widget.inherits("QAbstractButton"))
        texts << widget.property("text").toString();
    if (const auto* notes = qobject_cast<const QPlainTextEdit*>(&widget); notes && notes->isReadOnly())
        texts << notes->toPlainText();
    if (const auto* box = qobject_cast<const QComboBox*>(&widget))
        texts << textsOfRows(*box->model());
    if (const auto* view = qobject_cast<const QAbstractItemView*>(&widget); view && view->model())
        texts << textsOfRows(*view->model());
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget))
        for (int tab = 0; tab < tabs->count(); ++tab)
            texts << tabs->tabText(tab);
    for (const QAction* action : widget.actions())
        texts << action->text() << action->toolTip() << action->statusTip();
    return texts;
}

QStringList textsOfWindow(const QWidget& window) {
    // The rest of it is Qt's.
    if (const auto* files = qobject_cast<const QFileDialog*>(&window))
        return files->nameFilters() << files->windowTitle();
    QStringList texts = textsOfWidget(window);
    for (const QWidget* widget : window.findChildren<QWidget*>())
        if (widget->window() == &window || widget->inherits("QMenu"))
            texts << textsOfWidget(*widget);
    texts.removeDuplicates();
    return texts;
}

bool lacksRoom(const QWidget& widget) {
    if (widget.hasHeightForWidth())
        return widget.height() < widget.heightForWidth(widget.width());
    return widget.width() < widget.sizeHint().width() || widget.height() < widget.sizeHint().height();
}

/// What is on the widget, if all of it must show.
QString captionOf(const QWidget& widget) {
    if (widget.inherits("QLabel") || widget.inherits("QAbstractButton"))
        return widget.property("text").toString();
    const auto* box = qobject_cast<const QComboBox*>(&widget);
    if (box != nullptr && box->sizeAdjustPolicy() != QComboBox::AdjustToMinimumContentsLengthWithIcon)
        return box->currentText();
    return {};
}

} // namespace

PseudoLanguage::PseudoLanguage() {
    QCoreApplication::installTranslator(this);
}

QString PseudoLanguage::translate(const char* /*context*/, const char* source, const char* /*disambiguation*/,
                                  int /*count*/) const {
    QStringList lines = QString(source).split('\n');
    std::ranges::transform(lines, lines.begin(), pseudoLine);
    return lines.join('\n');
}

QStringList untranslatedIn(const QWidget& window, QStringList data) {
    // Paths, file names and patterns are the user's too.
    static const QRegularExpression path(R"(/[!-~]+|[\w*-]*\.[a-z]{3,4}\b)");
    static const QRegularExpression word("[A-Za-z]{2}");
    std::ranges::sort(data, std::greater(), &QString::size);
    QStringList missed;
    for (const QString& text : textsOfWindow(window)) {
        QString rest = QString(text).remove(path);
        for (qsizetype each = 0; each < data.size() && rest.contains(word); ++each)
            rest.remove(data[each]);
        if (rest.contains(word))
            missed << text;
    }
    return missed;
}

QStringList cutOffIn(const QWidget& window) {
    QStringList cut;
    if (const int width = std::max(window.width(), window.minimumSizeHint().width()); width > laptopWidth)
        cut << qformat("{} is {} px wide", window.windowTitle(), width);
    if (window.inherits("QFileDialog"))
        return cut;
    for (const QWidget* widget : window.findChildren<QWidget*>())
        if (widget->isVisible() && widget->window() == &window && !captionOf(*widget).isEmpty() &&
            lacksRoom(*widget))
            cut << qformat("{} has {} and needs {}", captionOf(*widget), widget->size(), widget->sizeHint());
    return cut;
}

} // namespace skn::test
