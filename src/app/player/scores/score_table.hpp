#pragma once

#include "game/session.hpp"

#include <QWidget>

namespace skn {

/// Opens a table of the collection in play: for each level the player's best, the best known, and the
/// difference.
void showScoreTable(QWidget& window, Session& session);

} // namespace skn
