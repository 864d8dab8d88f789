#pragma once

#include <QMainWindow>

#include <span>

namespace skn {

struct KeyHelp {
    const char* what;
    const char* how;
};

/// Opens a list of `gestures` and of every key in the window's menus.
void showKeyHelp(QMainWindow& window, std::span<const KeyHelp> gestures);

} // namespace skn
