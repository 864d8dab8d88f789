#pragma once

#include <QGuiApplication>
#include <memory>

namespace skn {

/// Call it first, with argv[0], from which newer versions of Qt work out the program's folder.
void rememberProgramName(char* name);
/// Qt draws no text without one. It needs no display.
std::unique_ptr<QGuiApplication> startTextDrawing();
/// Qt finds neither its SQL drivers nor the program's folder without one.
std::unique_ptr<QCoreApplication> startCoreApplication();

} // namespace skn
