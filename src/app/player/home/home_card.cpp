#include "app/player/home/home_card.hpp"

#include "app/widgets/icons.hpp"
#include "app/widgets/plain_text.hpp"
#include "app/widgets/theme.hpp"
#include "io/translation.hpp"

#include <QPainter>

namespace skn {
namespace {

constexpr int cardMargin = 6;
constexpr int cardPadding = 10;
constexpr int meterHeight = 5;

void paintCardLine(QPainter& painter, QRect line, const QString& text, const QColor& colour,
                   Qt::Alignment side = Qt::AlignLeft) {
    painter.setPen(colour);
    painter.drawText(line, static_cast<int>(side | Qt::AlignVCenter),
                     elidedAtWord(text, painter.fontMetrics(), line.width()));
}

void fillRounded(QPainter& painter, QRectF area, double radius, const QColor& colour,
                 const QPen& edge = Qt::NoPen) {
    painter.setPen(edge);
    painter.setBrush(colour);
    painter.drawRoundedRect(area, radius, radius);
}

/// Where the picture would be, a fault is told in full.
void paintCardTop(QPainter& painter, QRect top, const HomeCard& card) {
    const ThemeColours& colours = themeColours();
    if (card.isFaulty) {
        const QRect words = top.adjusted(0, 30, 0, 0);
        const int room = words.width() * (words.height() / painter.fontMetrics().lineSpacing()) * 3 / 4;
        paintIcon(painter, "warning", QRectF(top.center().x() - 12, top.top(), 24, 24), colours.alarm);
        painter.setPen(colours.soft);
        painter.drawText(words, Qt::AlignHCenter | Qt::TextWordWrap,
                         elidedAtWord(card.remark, painter.fontMetrics(), room));
    } else if (card.icon != nullptr) {
        paintIcon(painter, card.icon, QRectF(top.center() - QPoint(26, 26), QSizeF(52, 52)), colours.link);
    } else if (!card.picture.isNull()) {
        QRect place({}, card.picture.deviceIndependentSize().toSize());
        place.moveCenter(top.center());
        painter.drawPixmap(place.topLeft(), card.picture);
    }
}

} // namespace

QSize homeCardSize(const QFontMetrics& metrics) {
    const int around = 2 * (cardMargin + cardPadding);
    return homePictureSize +
           QSize(around, around + cardPadding + 3 * (metrics.height() + 2) + 2 * meterHeight);
}

QString HomeCard::spoken() const {
    QStringList parts{title, subtitle, remark};
    if (levels > 0)
        parts << i18n("{} of {} solved", solved, levels);
    parts.removeAll(QString());
    return parts.join('\n');
}

void HomeCard::paint(QPainter& painter, const QStyleOptionViewItem& place) const {
    const ThemeColours& colours = themeColours();
    const bool isCurrent = place.state.testFlag(QStyle::State_HasFocus);
    const bool isPointedAt = place.state.testFlag(QStyle::State_MouseOver);
    const QRect frame = place.rect.adjusted(cardMargin, cardMargin, -cardMargin, -cardMargin);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, QRectF(frame).adjusted(0.5, 0.5, -0.5, -0.5), 10,
                isLead ? colours.primary : colours.base,
                isCurrent ? QPen(isLead ? colours.text : colours.link, 3)
                          : QPen(isPointedAt ? colours.dim : colours.button, 1));
    const QRect inside = frame.adjusted(cardPadding, cardPadding, -cardPadding, -cardPadding);
    paintCardTop(painter, {inside.topLeft(), QSize(inside.width(), homePictureSize.height())}, *this);

    QRect line(inside.left(), inside.top() + homePictureSize.height() + cardPadding, inside.width(),
               place.fontMetrics.height() + 2);
    QFont bold = place.font;
    bold.setBold(true);
    painter.setFont(bold);
    paintCardLine(painter, line, title, isLead ? Qt::white : colours.text);
    painter.setFont(place.font);
    const QColor soft = isLead ? Qt::white : colours.soft;
    line.translate(0, line.height());
    paintCardLine(painter, line, subtitle, isFaulty ? colours.alarm : soft);
    line.translate(0, line.height());
    const QString count =
        levels == 0 ? QString() : qformat("{}{} / {}", solved == levels ? "✓ " : "", solved, levels);
    paintCardLine(painter, line, count, solved > 0 ? colours.good : soft, Qt::AlignRight);
    if (!isFaulty)
        paintCardLine(painter, line.adjusted(0, 0, -place.fontMetrics.horizontalAdvance(count + ' '), 0),
                      remark, soft);
    if (levels > 0) {
        QRectF meter(inside.left(), inside.bottom() + 1 - meterHeight, inside.width(), meterHeight);
        fillRounded(painter, meter, meterHeight / 2.0, colours.button);
        meter.setWidth(solved == 0 ? 0 : std::max<double>(meterHeight, meter.width() * solved / levels));
        fillRounded(painter, meter, meterHeight / 2.0, colours.good);
    }
    painter.restore();
}

} // namespace skn
