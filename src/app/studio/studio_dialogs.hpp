#pragma once

#include "app/widgets/question.hpp"
#include "authoring/derived_tiles.hpp"
#include "sokoban/board.hpp"

#include <QMessageBox>

/// The studio's questions. Each shows its text plainly.
namespace skn {

QStringList askForImages(QWidget& parent, const QString& title);

/// A path to write, which gets the extension if it was typed without one; empty if the user gives up.
/// The dialog itself asks before that file is replaced.
QString askForSavePath(QWidget& parent, const QString& title, const QString& suggestion,
                       const QString& extension);

/// Asks for a file of levels and for one of them. There is no board if the user gives up.
Result<std::optional<Board>> askForLevel(QWidget& parent, const QString& title);

struct DirectionChoice {
    DirectionMethod method;
    Side drawnFacing;
};
std::optional<DirectionChoice> askForDirections(QWidget& parent);

} // namespace skn
