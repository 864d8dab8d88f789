#include "app/editor/difficulty_curve.hpp"

#include "app/widgets/theme.hpp"
#include "io/translation.hpp"

#include <QMouseEvent>
#include <QPainter>

namespace skn {

DifficultyCurve::DifficultyCurve(EditorDocument& document, const LevelRater& rater) : document_(document) {
    setObjectName("curve");
    setAccessibleName(i18n("The difficulty of each level"));
    setToolTip(accessibleName());
    setFixedHeight(4 * fontMetrics().height());
    connect(&rater, &LevelRater::changed, this, qOverload<>(&QWidget::update));
}

QRectF DifficultyCurve::plotArea() const {
    const double half = fontMetrics().height() / 2.0;
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("10") + 6, half, -4, -half);
}

QRectF DifficultyCurve::columnOf(int index) const {
    constexpr double widestColumn = 20;
    const QRectF plot = plotArea();
    const double width = std::min(plot.width() / document_.count(), widestColumn);
    return {plot.left() + index * width, plot.top(), width, plot.height()};
}

void DifficultyCurve::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const QRectF plot = plotArea();
    const auto heightOf = [&](int tenths) {
        return plot.bottom() - plot.height() * tenths / Rating::hardest;
    };
    for (const int tenths : {0, 50, 100}) {
        painter.fillRect(QRectF(plot.left(), heightOf(tenths), plot.width(), 1), palette().button());
        painter.setPen(palette().placeholderText().color());
        painter.drawText(QRectF(0, heightOf(tenths) - height(), plot.left() - 3, 2 * height()),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(tenths / 10));
    }
    const QRectF first = columnOf(0);
    const auto drawBar = [&](int index, int tenths, QColor colour) {
        const double width = std::max(1.0, first.width() - (first.width() >= 4 ? 1 : 0));
        const double top = std::min(heightOf(tenths), plot.bottom() - 2);
        painter.fillRect(QRectF(first.left() + index * first.width(), top, width, plot.bottom() - top),
                         colour);
    };
    // Where many levels share a pixel, a few stand for them all, but none that is unsolvable is left out.
    const int stride = std::max(1, static_cast<int>(1 / first.width()));
    for (int index = 0; index < document_.count(); index += stride)
        if (const Rating* rating = document_.factsOf(index).rating.get(); rating && rating->tenths)
            drawBar(index, *rating->tenths,
                    rating->isSolved() ? palette().link().color() : palette().placeholderText().color());
    for (int index = 0; index < document_.count(); ++index)
        if (document_.factsOf(index).verdict.result == Verdict::Result::Unsolvable)
            drawBar(index, Rating::hardest, themeColours().alarm);
    const BoardFacts& current = document_.factsOf(document_.index());
    drawBar(document_.index(), current.rating ? current.rating->tenths.value_or(0) : 0,
            themeColours().accent);
}

void DifficultyCurve::mousePressEvent(QMouseEvent* event) {
    const QRectF first = columnOf(0);
    document_.goTo(std::clamp(static_cast<int>((event->position().x() - first.left()) / first.width()), 0,
                              document_.count() - 1));
}

} // namespace skn
