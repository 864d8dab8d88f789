#pragma once

#include "app/widgets/keys.hpp"

#include <QList>

#include <array>

namespace skn {

/// What a key can do on a board. The first four are in the order of Direction.
enum class BoardAction { Up, Right, Down, Left, Point, Confirm, Cancel };

struct BoardKeys {
    /// By BoardAction.
    std::array<QList<Key>, 7> keys{{{{Qt::Key_Up}, {Qt::Key_W, true}},
                                    {{Qt::Key_Right}, {Qt::Key_D, true}},
                                    {{Qt::Key_Down}, {Qt::Key_S, true}},
                                    {{Qt::Key_Left}, {Qt::Key_A, true}},
                                    {Key{Qt::Key_Space}},
                                    {{Qt::Key_Return}, {Qt::Key_Enter}},
                                    {Key{Qt::Key_Escape}}}};

    std::optional<BoardAction> actionOf(Key key) const;
    /// The same, but a Shift that is still held does not stop the man.
    std::optional<BoardAction> actionOf(const QKeyEvent& event) const;
};

} // namespace skn
