#pragma once

#include <QCoreApplication>
#include <QKeyEvent>
#include <QKeySequence>

#include <optional>

namespace skn {

/// A key with its modifiers, named so that it means the same under every keyboard layout.
struct Key {
    QKeyCombination chord;
    /// Only for W, A, S and D: the key that lies where a US keyboard has this letter, whatever it types.
    bool byPlace = false;

    /// Those four go by place and other keys by what they type. One that types no ASCII goes by its US name.
    static Key of(const QKeyEvent& event);
    /// As in settings.ini, such as "Ctrl+Z" or "Place W".
    static std::optional<Key> fromStored(const QString& text);
    QString stored() const;
    QString label() const;

    friend bool operator==(const Key&, const Key&) = default;
};

/// Makes the shortcuts of every window work under layouts without Latin letters, such as Russian and Greek.
void installLatinShortcuts(QCoreApplication& application);

} // namespace skn
