#pragma once

#include <QGuiApplication>
#include <memory>

namespace skn {

/// Qt draws no text without one. It needs no display.
std::unique_ptr<QGuiApplication> startTextDrawing();
/// Qt finds neither its SQL drivers nor the program's folder without one.
std::unique_ptr<QCoreApplication> startCoreApplication();

} // namespace skn
