#pragma once

#include <QMainWindow>

#include <span>

namespace skn {

struct KeyHelp {
    QString what;
    QString how;
};

/// "Y  or  Z".
QString anyKeyOf(const QStringList& keys);

/// Opens a list of `gestures` and of every key in the window's menus.
void showKeyHelp(QMainWindow& window, std::span<const KeyHelp> gestures);

} // namespace skn
