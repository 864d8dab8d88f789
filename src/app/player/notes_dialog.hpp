#pragma once

#include "game/session.hpp"

#include <QWidget>

namespace skn {

/// Opens what the level's file says of the level and of the collection, licence included.
void showNotes(QWidget& window, const Session& session);

} // namespace skn
