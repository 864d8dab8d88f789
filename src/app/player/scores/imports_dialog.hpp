#pragma once

#include "game/session.hpp"

#include <QWidget>

namespace skn {

/// Asks whose the solutions in a file are. Nothing if the user gives up.
std::optional<Whose> askWhose(QWidget& window, const QString& path);

/// Opens the list of imports, each of which can be taken back or given another owner.
void showImports(QWidget& window, Session& session);

} // namespace skn
