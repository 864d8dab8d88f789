#pragma once

#include <QAction>
#include <QMenu>
#include <QPushButton>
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
/// With the icon for the action's name, unless it has its own.
QToolButton* buttonFor(QAction* action, const QString& caption = {});
QToolButton* iconButtonFor(QAction* action);
/// The buttons show only their icons while `holder` lacks room for them in so many rows, beside `otherWidth`.
void dropCaptionsWhenNarrow(QWidget& holder, const QList<QToolButton*>& buttons, int otherWidth,
                            int rows = 1);
/// One that the keyboard can reach, with the icon for its name.
QPushButton* namedButton(const char* name, const QString& caption);

} // namespace skn
