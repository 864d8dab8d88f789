#include "app/player/key_bindings.hpp"

#include "app/widgets/actions.hpp"

namespace skn {
namespace {

/// By BoardAction: the name and the label.
constexpr std::array<std::pair<const char*, const char*>, 7> boardActionNames{{
    {"up", QT_TR_NOOP("Walk up")},
    {"right", QT_TR_NOOP("Walk right")},
    {"down", QT_TR_NOOP("Walk down")},
    {"left", QT_TR_NOOP("Walk left")},
    {"point", QT_TR_NOOP("Point at a square, and click it")},
    {"confirm", QT_TR_NOOP("Confirm, or go on after a win")},
    {"cancel", QT_TR_NOOP("Stop pointing, or dismiss a message")},
}};

} // namespace

void KeyBindings::adopt(const QMenuBar& bar) {
    for (std::size_t index = 0; index < boardActionNames.size(); ++index)
        bindings_.push_back({boardActionNames[index].first, i18n("Board"),
                             translated(boardActionNames[index].second), board_.keys[index]});
    menus_ = bar.actions();
    for (const QAction* menu : std::as_const(menus_))
        addMenu(*menu->menu(), commandLabel(*menu));

    for (Binding& binding : bindings_) {
        const std::optional<QStringList> stored = settings_.keysOf(binding.name);
        for (const QString& text : stored.value_or(QStringList()))
            if (const std::optional<Key> key = Key::fromStored(text))
                binding.keys << *key;
        // A line that names no key we know is a slip of the hand, and must not leave the action without one.
        if (!stored || (binding.keys.isEmpty() && !stored->join("").isEmpty()))
            binding.keys = binding.defaults;
    }
    apply();
}

void KeyBindings::addMenu(const QMenu& menu, const QString& group) {
    for (QAction* action : menu.actions()) {
        if (action->menu() != nullptr) {
            addMenu(*action->menu(), group);
        } else if (!action->objectName().isEmpty()) {
            QList<Key> defaults;
            for (const QKeySequence& keys : action->shortcuts())
                defaults << Key{keys[0]};
            bindings_.push_back({action->objectName(), group, commandLabel(*action), defaults, {}, action});
        }
    }
}

void KeyBindings::change(std::vector<Binding> bindings) {
    bindings_ = std::move(bindings);
    for (const Binding& binding : bindings_) {
        QStringList texts;
        for (const Key key : binding.keys)
            texts << key.stored();
        // Only what differs is stored, so that a later release's defaults reach this player too.
        settings_.setKeysOf(binding.name,
                            binding.keys == binding.defaults ? std::nullopt : std::optional(texts));
    }
    apply();
}

void KeyBindings::apply() {
    for (std::size_t index = 0; index < bindings_.size(); ++index) {
        const Binding& binding = bindings_[index];
        if (binding.command == nullptr) {
            board_.keys[index] = binding.keys;
            continue;
        }
        QList<QKeySequence> shortcuts;
        for (const Key key : binding.keys)
            if (!key.byPlace)
                shortcuts << key.chord;
        setCommandKeys(*binding.command, shortcuts);
    }
    Q_EMIT changed();
}

QStringList KeyBindings::conflictsOf(const Binding& binding, const std::vector<Binding>& among) const {
    QStringList others;
    for (const Key key : binding.keys) {
        // Where the defaults share a key, as with Esc, the two actions never apply at the same time.
        for (const Binding& other : among)
            if (&other != &binding && other.keys.contains(key) &&
                !(binding.defaults.contains(key) && other.defaults.contains(key)))
                others << other.label;
        for (const QAction* menu : menus_)
            if (QKeySequence::mnemonic(menu->text()) == QKeySequence(key.chord))
                others << i18n("the {} menu", commandLabel(*menu));
    }
    others.removeDuplicates();
    return others;
}

bool KeyBindings::triggerByPlace(const QKeyEvent& event) const {
    const Key key = Key::of(event);
    for (const Binding& binding : bindings_) {
        if (key.byPlace && binding.command != nullptr && binding.keys.contains(key)) {
            binding.command->trigger();
            return true;
        }
    }
    return false;
}

} // namespace skn
