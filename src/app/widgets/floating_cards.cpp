#include "app/widgets/floating_cards.hpp"

#include <QEvent>
#include <QLayout>
#include <QScopedValueRollback>

#include <algorithm>

namespace skn {
namespace {

constexpr int gapAroundCards = 8;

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

void FloatingCards::add(QWidget* card, Qt::Edge edge, QWidget* aside) {
    card->setParent(&host_);
    card->hide();
    // What is done to a card is not meant for what lies under it.
    card->setAttribute(Qt::WA_NoMousePropagation);
    card->installEventFilter(this);
    if (aside != nullptr)
        aside->installEventFilter(this);
    cards_.push_back({card, edge, aside});
}

void FloatingCards::setEdge(const QWidget* card, Qt::Edge edge) {
    for (Card& each : cards_)
        if (each.widget == card && std::exchange(each.edge, edge) != edge)
            place();
}

bool FloatingCards::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool isCard = std::ranges::any_of(cards_, [&](const Card& card) { return card.widget == watched; });
    if (type == QEvent::ShowToParent || type == QEvent::HideToParent || type == QEvent::Show ||
        type == QEvent::Hide ||
        (isCard ? type == QEvent::LayoutRequest : type == QEvent::Resize || type == QEvent::Move))
        place();
    return false;
}

std::optional<QRect> FloatingCards::roomOver(const QWidget* part) const {
    if (part == nullptr || !part->isVisibleTo(&host_))
        return std::nullopt;
    return QRect(part->mapTo(&host_, QPoint()), part->size()) - (QMargins() + gapAroundCards);
}

void FloatingCards::place() {
    constexpr int widest = 760;
    if (isPlacing_ || !host_.isVisible() || !area_)
        return;
    const QScopedValueRollback placing(isPlacing_, true);
    QRect shared = roomOver(area_).value_or(*roomOver(&host_));
    for (const auto& [card, edge, aside] : cards_) {
        if (!card || card->isHidden())
            continue;
        std::optional<QRect> own = roomOver(aside);
        QRect& room = own ? *own : shared;
        card->layout()->activate();
        QRect place({}, snugSize(*card, std::min(room.width(), widest)));
        place.moveCenter(room.center());
        if (edge == Qt::TopEdge) {
            place.moveTop(room.top());
            room.setTop(place.bottom() + gapAroundCards);
        } else {
            place.moveBottom(room.bottom());
            room.setBottom(place.top() - gapAroundCards);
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
