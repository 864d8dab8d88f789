#include "app/widgets/keys.hpp"

#include "io/system.hpp"
#include "io/translation.hpp"

#include <QAction>
#include <QApplication>
#include <QWidget>

#include <algorithm>
#include <array>
#include <string_view>

namespace skn {
namespace {

constexpr QStringView placePrefix = u"Place ";
constexpr Qt::KeyboardModifiers commandModifiers = Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier;

/// What a US keyboard has in the place of the pressed key.
std::optional<Qt::Key> usKeyAt(const QKeyEvent& event) {
    // The scan code of each row's first key.
    constexpr std::array<std::pair<int, std::string_view>, 4> rows{
        {{2, "1234567890-="}, {16, "QWERTYUIOP[]"}, {30, "ASDFGHJKL;'`"}, {43, "\\ZXCVBNM,./"}}};
    const int code = os::pcScanCode(event.nativeScanCode());
    for (const auto& [first, keys] : rows)
        if (code >= first && code < first + std::ssize(keys))
            return static_cast<Qt::Key>(keys[code - first]);
    return std::nullopt;
}

/// Qt names a key that types a character by that character, and all others from Key_Escape up.
bool typesForeignCharacter(const QKeyEvent& event) {
    return event.key() > Qt::Key_AsciiTilde && event.key() < Qt::Key_Escape;
}

QAction* actionWithKey(const QWidget& window, QKeyCombination chord) {
    for (QAction* action : window.findChildren<QAction*>())
        if (action->isEnabled() && action->shortcuts().contains(QKeySequence(chord)))
            return action;
    return nullptr;
}

/// Sees a key only after Qt has found no shortcut for it, and tries again under the key's US name.
class LatinShortcuts : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::KeyPress || !watched->isWidgetType())
            return false;
        const auto& press = *static_cast<QKeyEvent*>(event);
        const std::optional<Qt::Key> latin = usKeyAt(press);
        auto* widget = static_cast<QWidget*>(watched);
        // A key that nobody takes comes by again for each parent.
        if (!latin || !typesForeignCharacter(press) || !widget->hasFocus())
            return false;

        // As with any shortcut, the widget may claim the key first: a text field does for typing and copying.
        const bool isCommand = press.modifiers().testFlag(Qt::ControlModifier);
        QKeyEvent claim(QEvent::ShortcutOverride, *latin, press.modifiers(), press.nativeScanCode(), 0, 0,
                        isCommand ? QString() : press.text());
        claim.ignore();
        QCoreApplication::sendEvent(widget, &claim);
        if (QAction* action =
                claim.isAccepted() ? nullptr : actionWithKey(*widget->window(), claim.keyCombination())) {
            action->trigger();
            return true;
        }
        if (!isCommand)
            return false;
        QKeyEvent renamed(QEvent::KeyPress, *latin, press.modifiers());
        QCoreApplication::sendEvent(widget, &renamed);
        return true;
    }
};

} // namespace

Key Key::of(const QKeyEvent& event) {
    const auto typed = static_cast<Qt::Key>(event.key());
    Qt::KeyboardModifiers modifiers = event.modifiers() & (commandModifiers | Qt::ShiftModifier);
    // Keys from an on-screen keyboard have no place, so their letter must do.
    const std::optional<Qt::Key> place = event.nativeScanCode() == 0 ? typed : usKeyAt(event);
    constexpr std::array walkingKeys{Qt::Key_W, Qt::Key_A, Qt::Key_S, Qt::Key_D};
    if (place && !modifiers.testAnyFlags(commandModifiers) && std::ranges::count(walkingKeys, *place) > 0)
        return {QKeyCombination(modifiers, *place), true};

    const Qt::Key key = typesForeignCharacter(event) ? place.value_or(typed) : typed;
    // The Shift that it takes to type a sign such as "+" is no modifier.
    if (typed > Qt::Key_Space && typed <= Qt::Key_AsciiTilde && !QChar::isLetter(typed))
        modifiers.setFlag(Qt::ShiftModifier, false);
    return {QKeyCombination(modifiers, key)};
}

std::optional<Key> Key::fromStored(const QString& text) {
    const bool byPlace = text.startsWith(placePrefix);
    const QKeySequence keys(byPlace ? text.mid(placePrefix.size()) : text, QKeySequence::PortableText);
    if (keys.count() != 1 || keys[0].key() == Qt::Key_unknown)
        return std::nullopt;
    return Key{keys[0], byPlace};
}

QString Key::stored() const {
    return (byPlace ? placePrefix.toString() : QString()) + QKeySequence(chord).toString();
}

QString Key::label() const {
    const QString name = QKeySequence(chord).toString(QKeySequence::NativeText);
    //: A key that is known by its place on the keyboard, whatever letter it types.
    return byPlace ? i18n("{} (by place)", name) : name;
}

void installLatinShortcuts(QCoreApplication& application) {
    application.installEventFilter(new LatinShortcuts(&application));
}

} // namespace skn
