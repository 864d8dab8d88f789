#pragma once

#include "game/session.hpp"

#include <QWidget>

namespace skn {

/// Opens what the level's file says of the level and of the collection, licence included.
void showNotes(QWidget& window, const Session& session);

/// Asks for an iconv name. Empty means that the encoding is to be detected; nothing, that the user gave up.
std::optional<QString> askForEncoding(QWidget& window, const QString& file, const QString& current);

} // namespace skn
