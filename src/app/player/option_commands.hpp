#pragma once

#include "app/player/player_commands.hpp"

#include <QMenu>

namespace skn {

/// The choices that the settings keep. Each takes effect as it is added.
void addOptionCommands(QMenu* menu, PlayerWindow& window, PlayerCommands& commands);

} // namespace skn
