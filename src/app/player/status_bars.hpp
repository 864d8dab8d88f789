#pragma once

#include "app/player/player_commands.hpp"

#include <QBoxLayout>

/// The bars above and below the board. Each keeps itself up to date.
namespace skn {

QWidget* barOf(QBoxLayout* layout);

/// The level's title and place, and the ways to other levels and skins.
QWidget* makeLevelBar(Session& session, const PlayerCommands& commands);
/// Undo, redo, the slider through the history, and the counts.
QWidget* makeHistoryBar(Session& session, const PlayerCommands& commands);
/// Shows only during reverse play.
QWidget* makeReverseBar(Playfield& field, const PlayerCommands& commands);
/// Shows only during a replay.
QWidget* makeReplayBar(Replayer& replayer, const PlayerCommands& commands);

} // namespace skn
