#pragma once

#include <QAction>
#include <QMenu>
#include <QToolButton>
#include <functional>

namespace skn {

/// An action that also works while its menu is closed. `name` is for finding it.
QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& run);
QToolButton* buttonFor(QAction* action, const QString& caption = {});

} // namespace skn
