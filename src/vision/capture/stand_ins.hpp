#pragma once

#include <QImage>

/// Tiles for what a screenshot does not show, made from those that it does.
namespace skn::vision {

/// One colour all over: the commonest on the rim of a cell with a piece in it.
QImage plainFloor(const QImage& cell);
/// With a diamond in the middle that shows on any colour.
QImage markedAsGoal(const QImage& tile);
/// Greyer, and darker or lighter, so that it differs from the piece in grey too.
QImage faded(const QImage& piece);

} // namespace skn::vision
