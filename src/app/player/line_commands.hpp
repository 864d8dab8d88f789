#pragma once

#include "app/player/player_commands.hpp"

#include <QMenu>

/// The menu entries for solutions, snapshots and reverse play.
namespace skn {

void addReplayCommands(QMenu* menu, PlayerWindow& window, PlayerCommands& commands);
void addSnapshotCommands(QMenu* menu, PlayerWindow& window, PlayerCommands& commands);
void addExchangeCommands(QMenu* menu, PlayerWindow& window, PlayerCommands& commands);

} // namespace skn
