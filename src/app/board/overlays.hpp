#pragma once

#include <QPainter>

#include <span>

/// What the game draws over a skin. Each has a dark and a light edge, so that it shows on any art.
namespace skn::overlay {

inline constexpr QColor highlight(255, 214, 64);

void paintStuck(QPainter& painter, QRectF cell);
/// Over the marker of a cell from which a box cannot reach a goal.
void paintDead(QPainter& painter, QRectF cell);
/// An arrow from a box to the cell that it is to be pushed to.
void paintHint(QPainter& painter, QRectF box, QRectF target);
/// Where a box and the man start, which is what reverse play makes for.
void paintBoxStart(QPainter& painter, QRectF cell);
void paintManStart(QPainter& painter, QRectF cell);
void paintSelected(QPainter& painter, QRectF cell);
void paintPointer(QPainter& painter, QRectF cell);
/// The square that the player has asked about, and a box that can get there.
void paintDestination(QPainter& painter, QRectF cell, bool isReached);
void paintCandidate(QPainter& painter, QRectF cell);
/// Numbers the columns and rows of `board` beside it, or at the edge of `view` where that is nearer.
void paintRulers(QPainter& painter, QRect board, QSize tile, QRect view, int thickness);
/// The way of a box, from the cell that it stands on.
void paintTrack(QPainter& painter, std::span<const QRect> cells);

} // namespace skn::overlay
