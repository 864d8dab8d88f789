#pragma once

#include "game/session.hpp"

#include <QAction>

namespace skn {

class PlayerWindow;

/// The actions of the game's menus that also have a button.
struct PlayerCommands {
    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* restart = nullptr;
    QAction* previousLevel = nullptr;
    QAction* nextLevel = nullptr;
    QAction* home = nullptr;
    QAction* scores = nullptr;
    QAction* pushRuns = nullptr;
    QAction* levels = nullptr;
    QAction* notes = nullptr;
    QAction* skins = nullptr;
    QAction* deadlockWarning = nullptr;
    QAction* pauseReplay = nullptr;
    QAction* leaveReplay = nullptr;
    QAction* takeOver = nullptr;
    QAction* lines = nullptr;
    QAction* saveSnapshot = nullptr;
    QAction* importLines = nullptr;
    QAction* exportLevel = nullptr;
    QAction* reverse = nullptr;
    QAction* hint = nullptr;
    QAction* wayBack = nullptr;
    QAction* cancelSolver = nullptr;
};

/// Fills the window's menu bar. Every default key but those of the board itself is set here.
/// The actions' names are those of their keys in settings.ini, so they must stay.
PlayerCommands buildPlayerMenus(PlayerWindow& window);

} // namespace skn
