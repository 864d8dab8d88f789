#pragma once

#include "app/player/player_commands.hpp"
#include "app/player/solver_help.hpp"

#include <QMenu>

namespace skn {

void addSolverCommands(QMenu* menu, PlayerWindow& window, PlayerCommands& commands);
/// A card that shows what the solver is doing or has found, while there is anything to say.
QWidget* makeSolverCard(SolverHelp& help, const PlayerCommands& commands);

} // namespace skn
