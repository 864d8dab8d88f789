#pragma once

#include "app/player/player_commands.hpp"
#include "app/player/solver_help.hpp"

#include <QMenu>

namespace skn {

void addSolverCommands(QMenu* menu, SolverHelp& help, PlayerCommands& commands);

/// Shows only while the solver has something to say.
QWidget* makeSolverBar(SolverHelp& help, const PlayerCommands& commands);

} // namespace skn
