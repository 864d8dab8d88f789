#pragma once

#include "levels/level.hpp"

#include <QByteArray>

namespace skn {

/// The rows as other programs read them, each with its line end.
QString boardText(const Board& board);

/// A level with its title, author and saved moves, in SOK form.
QString levelText(const Level& level);

/// A whole SOK file in UTF-8. Its first line is `Collection:` with the title, if there is one.
QByteArray writeSok(const Collection& collection);

} // namespace skn
