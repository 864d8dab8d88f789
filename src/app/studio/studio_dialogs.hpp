#pragma once

#include "app/widgets/question.hpp"
#include "authoring/derived_tiles.hpp"
#include "sokoban/board.hpp"

#include <QMessageBox>

/// The studio's questions. Each shows its text plainly.
namespace skn {

QStringList askForImages(QWidget& parent, const QString& title);

/// Asks for a file of levels and for one of them. There is no board if the user gives up.
Result<std::optional<Board>> askForLevel(QWidget& parent, const QString& title);

struct DirectionChoice {
    DirectionMethod method;
    Side drawnFacing;
};
std::optional<DirectionChoice> askForDirections(QWidget& parent);

} // namespace skn
