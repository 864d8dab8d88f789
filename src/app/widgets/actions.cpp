#include "app/widgets/actions.hpp"

#include "app/widgets/icons.hpp"

#include <QEvent>
#include <QRegularExpression>

namespace skn {
namespace {

class CaptionDropper final : public QObject {
public:
    CaptionDropper(QWidget& holder, QList<QToolButton*> buttons, int fullWidth)
        : QObject(&holder), buttons_(std::move(buttons)), fullWidth_(fullWidth) {
        holder.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* holder, QEvent* event) override {
        if (event->type() == QEvent::Resize)
            for (QToolButton* button : std::as_const(buttons_))
                button->setToolButtonStyle(static_cast<QWidget*>(holder)->width() < fullWidth_
                                               ? Qt::ToolButtonIconOnly
                                               : Qt::ToolButtonTextBesideIcon);
        return false;
    }

private:
    QList<QToolButton*> buttons_;
    int fullWidth_;
};

} // namespace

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
    if (action->icon().isNull()) {
        action->setIcon(iconFor(action->objectName()));
        // There it would take the place of the tick.
        action->setIconVisibleInMenu(false);
    }
    auto* button = new QToolButton;
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setDefaultAction(action);
    // Each has a key of its own, and the board keeps the arrows.
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

QToolButton* iconButtonFor(QAction* action) {
    QToolButton* button = buttonFor(action);
    button->setMinimumHeight(button->sizeHint().height());
    button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    return button;
}

void dropCaptionsWhenNarrow(QWidget& holder, const QList<QToolButton*>& buttons, int otherWidth, int rows) {
    constexpr int spacing = 6;
    int width = otherWidth;
    QList<QToolButton*> captioned;
    for (QToolButton* button : buttons) {
        width += button->sizeHint().width() + spacing;
        button->setMinimumHeight(button->sizeHint().height());
        if (button->toolButtonStyle() != Qt::ToolButtonIconOnly && !button->icon().isNull())
            captioned << button;
    }
    new CaptionDropper(holder, captioned, width / rows);
}

QPushButton* namedButton(const char* name, const QString& caption) {
    auto* button = new QPushButton(iconFor(name), caption);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

} // namespace skn
