#include "app/widgets/parts.hpp"

#include <QScreen>
#include <QUrl>

namespace skn {

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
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

QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& run) {
    QAction* action = menu->addAction(text);
    action->setObjectName(name);
    action->setShortcuts(keys);
    if (!keys.isEmpty())
        action->setToolTip(action->iconText() + " (" + keys.front().toString(QKeySequence::NativeText) + ')');
    QObject::connect(action, &QAction::triggered, menu, run);
    return action;
}

QToolButton* buttonFor(QAction* action, const QString& caption) {
    if (!caption.isEmpty())
        action->setIconText(caption);
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    // Each has a key of its own, and the board keeps the arrows.
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

QIcon untintedIcon(const QPixmap& pixmap) {
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets) {
        if (widget == nullptr)
            row->addStretch();
        else
            row->addWidget(widget);
    }
    return row;
}

void resizeWithinScreen(QWidget& window, QSize size) {
    constexpr QSize roomForFrame(16, 48);
    window.resize(size.boundedTo(window.screen()->availableSize() - roomForFrame));
}

QStringList localFilesOf(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile() && url.host().isEmpty())
            files << url.toLocalFile();
    return files;
}

} // namespace skn
