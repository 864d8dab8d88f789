#include "app/widgets/actions.hpp"

namespace skn {

QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& run) {
    QAction* action = menu->addAction(text);
    action->setObjectName(name);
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
    return action.text().remove('&').remove("...");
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
