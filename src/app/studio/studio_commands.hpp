#pragma once

#include <QAction>

namespace skn {

class StudioWindow;

/// The actions of the studio's menus that also have a button.
struct StudioCommands {
    /// The ways to begin, each with a status tip that explains it.
    QList<QAction*> starts;
    QList<QAction*> tileTools;
    /// Those of the above that are about the strip alone.
    QList<QAction*> stripTools;
    QList<QAction*> skinTools;
};

StudioCommands buildStudioMenus(StudioWindow& window);

} // namespace skn
