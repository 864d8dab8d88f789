#include "app/board/board_keys.hpp"

namespace skn {

std::optional<BoardAction> BoardKeys::actionOf(Key key) const {
    for (std::size_t index = 0; index < keys.size(); ++index)
        if (keys[index].contains(key))
            return static_cast<BoardAction>(index);
    return std::nullopt;
}

std::optional<BoardAction> BoardKeys::actionOf(const QKeyEvent& event) const {
    const Key key = Key::of(event);
    if (const std::optional<BoardAction> action = actionOf(key))
        return action;
    return actionOf(Key{QKeyCombination(key.chord.keyboardModifiers() & ~Qt::ShiftModifier, key.chord.key()),
                        key.byPlace});
}

} // namespace skn
