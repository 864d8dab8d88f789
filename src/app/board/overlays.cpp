#include "app/board/overlays.hpp"

namespace skn::overlay {
namespace {

constexpr QColor shade(0, 0, 0, 150);
constexpr QColor alarm(226, 48, 48);
constexpr QColor advice(90, 220, 255);

void paintFrame(QPainter& painter, QRectF cell, QColor colour, Qt::PenStyle style) {
    const qreal width = std::max(1.0, cell.width() / 20);
    const QRectF frame = cell.adjusted(width, width, -width, -width);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(shade, width * 1.8), QPen(colour, width, style)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(frame, width * 2, width * 2);
    }
}

/// `strip` lies along the cells, of which the first starts at `origin`.
void paintRuler(QPainter& painter, QRect strip, Qt::Orientation way, int origin, int pitch) {
    const bool isAcross = way == Qt::Horizontal;
    const int first = ((isAcross ? strip.left() : strip.top()) - origin) / pitch;
    const int last = ((isAcross ? strip.right() : strip.bottom()) - origin) / pitch;
    const int needed = isAcross ? painter.fontMetrics().horizontalAdvance(QString::number(last + 1) + ' ')
                                : painter.fontMetrics().height();
    const int stride = needed <= pitch ? 1 : needed <= 5 * pitch ? 5 : 10;
    painter.fillRect(strip, QColor(0, 0, 0, 170));
    for (int index = first; index <= last; ++index) {
        const int start = origin + index * pitch;
        const QRect cell = isAcross ? QRect(start, strip.top(), pitch, strip.height())
                                    : QRect(strip.left(), start, strip.width(), pitch);
        painter.setPen((index + 1) % 5 == 0 ? highlight : Qt::white);
        if ((index + 1) % stride == 0)
            painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip, QString::number(index + 1));
    }
}

} // namespace

void paintRulers(QPainter& painter, QRect board, QSize tile, QRect view, int thickness) {
    QFont font = painter.font();
    font.setPixelSize(thickness / 2);
    painter.setFont(font);
    const QRect shown = board & view.adjusted(thickness, thickness, 0, 0);
    paintRuler(painter, {shown.left(), shown.top() - thickness, shown.width(), thickness}, Qt::Horizontal,
               board.left(), tile.width());
    paintRuler(painter, {shown.left() - thickness, shown.top(), thickness, shown.height()}, Qt::Vertical,
               board.top(), tile.height());
}

void paintDestination(QPainter& painter, QRectF cell, bool isReached) {
    paintFrame(painter, cell, highlight, Qt::DashLine);
    if (!isReached)
        paintDead(painter, cell);
}

void paintCandidate(QPainter& painter, QRectF cell) {
    painter.fillRect(cell, QColor(255, 214, 64, 60));
    paintSelected(painter, cell);
}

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
