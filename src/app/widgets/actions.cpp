#include "app/widgets/actions.hpp"

namespace skn {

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

} // namespace skn
