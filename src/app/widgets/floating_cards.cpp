#include "app/widgets/floating_cards.hpp"

#include <QEvent>
#include <QLayout>
#include <QScopedValueRollback>

namespace skn {
namespace {

QSize snugSize(const QWidget& card, int mostWidth) {
    const bool expands = card.sizePolicy().horizontalPolicy() == QSizePolicy::Expanding;
    int least = expands ? mostWidth : std::min(card.sizeHint().width(), mostWidth);
    if (!card.hasHeightForWidth())
        return {least, card.sizeHint().height()};
    const int height = card.heightForWidth(mostWidth);
    while (least < mostWidth) {
        if (const int middle = (least + mostWidth) / 2; card.heightForWidth(middle) > height)
            least = middle + 1;
        else
            mostWidth = middle;
    }
    return {least, height};
}

} // namespace

FloatingCards::FloatingCards(QWidget& host, QWidget& area) : QObject(&host), host_(host), area_(&area) {
    host.installEventFilter(this);
    area.installEventFilter(this);
}

void FloatingCards::add(QWidget* card, Qt::Edge edge) {
    card->setParent(&host_);
    card->hide();
    // What is done to a card is not meant for what lies under it.
    card->setAttribute(Qt::WA_NoMousePropagation);
    card->installEventFilter(this);
    cards_.emplace_back(card, edge);
}

void FloatingCards::setEdge(const QWidget* card, Qt::Edge edge) {
    for (auto& each : cards_)
        if (each.first == card && std::exchange(each.second, edge) != edge)
            place();
}

bool FloatingCards::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool isCard = watched != &host_ && watched != area_;
    if (type == QEvent::ShowToParent || type == QEvent::HideToParent || type == QEvent::Show ||
        type == QEvent::Hide ||
        (isCard ? type == QEvent::LayoutRequest : type == QEvent::Resize || type == QEvent::Move))
        place();
    return false;
}

void FloatingCards::place() {
    constexpr int gap = 8;
    constexpr int widest = 760;
    if (isPlacing_ || !host_.isVisible() || !area_)
        return;
    const QScopedValueRollback placing(isPlacing_, true);
    QRect room =
        area_->isVisibleTo(&host_) ? QRect(area_->mapTo(&host_, QPoint()), area_->size()) : host_.rect();
    room.adjust(gap, gap, -gap, -gap);
    for (const auto& [card, edge] : cards_) {
        if (!card || card->isHidden())
            continue;
        card->layout()->activate();
        QRect place({}, snugSize(*card, std::min(room.width(), widest)));
        place.moveCenter(room.center());
        if (edge == Qt::TopEdge) {
            place.moveTop(room.top());
            room.setTop(place.bottom() + gap);
        } else {
            place.moveBottom(room.bottom());
            room.setBottom(place.top() - gap);
        }
        card->setGeometry(place);
        card->raise();
    }
}

QFrame* cardOf(QLayout* content) {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    content->setContentsMargins(12, 6, 8, 6);
    card->setLayout(content);
    card->hide();
    return card;
}

} // namespace skn
