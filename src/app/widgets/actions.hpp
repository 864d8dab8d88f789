#pragma once

#include <QAction>
#include <QMenu>
#include <QToolButton>
#include <functional>

namespace skn {

/// An action that also works while its menu is closed. `name` is for finding it.
QAction* addCommand(QMenu* menu, const char* name, const QString& text, const QList<QKeySequence>& keys,
                    const std::function<void()>& run);
/// Also names the first key in the tooltip.
void setCommandKeys(QAction& action, const QList<QKeySequence>& keys);
/// The text of a menu entry without its marks.
QString commandLabel(const QAction& action);
QString withoutMnemonic(QString text);
QToolButton* buttonFor(QAction* action, const QString& caption = {});

} // namespace skn
