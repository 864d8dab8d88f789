#include "app/board/overlays.hpp"

namespace skn::overlay {
namespace {

constexpr QColor shade(0, 0, 0, 150);
constexpr QColor alarm(226, 48, 48);
constexpr QColor advice(90, 220, 255);
constexpr QColor highlight(255, 214, 64);

void paintFrame(QPainter& painter, QRectF cell, QColor colour, Qt::PenStyle style) {
    const qreal width = std::max(1.0, cell.width() / 20);
    const QRectF frame = cell.adjusted(width, width, -width, -width);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(shade, width * 1.8), QPen(colour, width, style)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(frame, width * 2, width * 2);
    }
}

} // namespace

void paintStuck(QPainter& painter, QRectF cell) {
    paintFrame(painter, cell, alarm, Qt::SolidLine);
    const qreal radius = std::min(cell.width(), cell.height()) / 5;
    const QPointF centre = cell.center();
    painter.setPen(QPen(Qt::white, radius / 4, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(alarm);
    painter.drawEllipse(centre, radius, radius);
    for (const QPointF arm : {QPointF(0.4, 0.4), QPointF(0.4, -0.4)})
        painter.drawLine(centre - arm * radius, centre + arm * radius);
}

void paintDead(QPainter& painter, QRectF cell) {
    const qreal reach = std::min(cell.width(), cell.height()) / 6;
    for (const auto& [colour, width] : {std::pair(QColor(Qt::white), 0.75), {alarm, 0.45}}) {
        painter.setPen(QPen(colour, reach * width, Qt::SolidLine, Qt::RoundCap));
        for (const QPointF arm : {QPointF(reach, reach), QPointF(reach, -reach)})
            painter.drawLine(cell.center() - arm, cell.center() + arm);
    }
}

void paintHint(QPainter& painter, QRectF box, QRectF target) {
    paintFrame(painter, box, advice, Qt::SolidLine);
    const QPointF tip = target.center();
    const QPointF back = (box.center() - tip) / 4;
    const QPointF side(back.y(), -back.x());
    const qreal width = std::max(1.5, box.width() / 10);
    for (const auto& [colour, factor] : {std::pair(shade, 1.7), {advice, 1.0}}) {
        painter.setPen(QPen(colour, width * factor, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({box.center(), tip, tip + back + side, tip, tip + back - side}));
    }
}

void paintBoxStart(QPainter& painter, QRectF cell) {
    paintFrame(painter, cell, advice, Qt::DashLine);
}

void paintManStart(QPainter& painter, QRectF cell) {
    const qreal width = std::max(1.0, cell.width() / 20);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(shade, width * 1.8), QPen(advice, width, Qt::DashLine)}) {
        painter.setPen(pen);
        painter.drawEllipse(cell.adjusted(width * 2, width * 2, -width * 2, -width * 2));
    }
}

void paintSelected(QPainter& painter, QRectF cell) {
    paintFrame(painter, cell, highlight, Qt::SolidLine);
}

void paintPointer(QPainter& painter, QRectF cell) {
    paintFrame(painter, cell, Qt::white, Qt::DotLine);
}

void paintTrack(QPainter& painter, std::span<const QRect> cells) {
    QPolygonF line;
    for (const QRect& cell : cells)
        line << QRectF(cell).center();
    const qreal width = std::max(1.5, cells.front().width() / 12.0);
    for (const auto& [colour, factor] : {std::pair(shade, 1.7), {highlight, 1.0}}) {
        painter.setPen(QPen(colour, width * factor, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(line);
    }
    paintSelected(painter, cells.back());
}

} // namespace skn::overlay
