#include "app/widgets/actions.hpp"

#include <QRegularExpression>

namespace skn {

QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& run) {
    QAction* action = menu->addAction(text);
    action->setObjectName(name);
    action->setIconText(commandLabel(*action));
    setCommandKeys(*action, keys);
    QObject::connect(action, &QAction::triggered, menu, run);
    return action;
}

void setCommandKeys(QAction& action, const QList<QKeySequence>& keys) {
    action.setShortcuts(keys);
    action.setToolTip(
        commandLabel(action) +
        (keys.isEmpty() ? QString() : " (" + keys.front().toString(QKeySequence::NativeText) + ')'));
}

QString commandLabel(const QAction& action) {
    return withoutMnemonic(action.text()).remove("...");
}

QString withoutMnemonic(QString text) {
    // A script without Latin letters appends the key, as in "(&F)".
    static const QRegularExpression mnemonic(R"(\(&\w\)|&)");
    return text.remove(mnemonic);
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

} // namespace skn
