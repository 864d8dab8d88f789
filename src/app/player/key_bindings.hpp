#pragma once

#include "app/board/board_keys.hpp"
#include "app/settings.hpp"

#include <QMenu>
#include <QMenuBar>

#include <vector>

namespace skn {

/// Something that the player can do, and its keys.
struct Binding {
    QString name; ///< In settings.ini.
    QString group;
    QString label;
    QList<Key> defaults;
    QList<Key> keys;
    QAction* command = nullptr; ///< Null for what is done on the board.
};

/// The keys of the game: the board's and those of every menu entry, as the player has set them.
class KeyBindings : public QObject {
    Q_OBJECT

public:
    explicit KeyBindings(Settings& settings) : settings_(settings) {}

    /// Takes the menus' shortcuts as the defaults, and puts the stored keys in their place.
    void adopt(const QMenuBar& bar);
    /// The board's come first, in the order of BoardAction.
    const std::vector<Binding>& all() const { return bindings_; }
    /// Takes a changed copy of all(), and stores it.
    void change(std::vector<Binding> bindings);
    /// What else the keys of `binding`, which is one of `among`, would do. Empty if nothing.
    QStringList conflictsOf(const Binding& binding, const std::vector<Binding>& among) const;

    const BoardKeys& board() const { return board_; }
    /// Runs the command of a key that goes by place, which a Qt shortcut cannot. Says whether there is one.
    bool triggerByPlace(const QKeyEvent& event) const;

Q_SIGNALS:
    void changed();

private:
    void addMenu(const QMenu& menu, const QString& group);
    void apply();

    Settings& settings_;
    std::vector<Binding> bindings_;
    BoardKeys board_;
    QList<QAction*> menus_;
};

} // namespace skn
