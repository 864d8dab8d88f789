#pragma once

#include "app/player/player_commands.hpp"

/// The bars above and below the board, which never change their height, and the cards that float over it.
/// Each keeps itself up to date.
namespace skn {

/// The level's title and place, and the ways to other levels and skins.
QWidget* makeLevelBar(Session& session, const PlayerCommands& commands);
/// Undo, redo, the slider through the history, and the counts.
QWidget* makeHistoryBar(Session& session, const PlayerCommands& commands);
/// Says that the position is lost or was resumed, or what can reach a square. Clicks pass through it.
QWidget* makePositionCard(Session& session, const PlayerCommands& commands);
/// Shows only during reverse play.
QWidget* makeReverseCard(Playfield& field, const PlayerCommands& commands);
/// Shows only during a replay.
QWidget* makeReplayCard(Replayer& replayer, const PlayerCommands& commands);

} // namespace skn
