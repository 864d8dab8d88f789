#include "app/player/confetti.hpp"

#include <QPainter>
#include <QRandomGenerator>

#include <cmath>

namespace skn {
namespace {

constexpr double flightSeconds = 2.2;

} // namespace

Confetti::Confetti(QWidget& parent) : QWidget(&parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    seconds_.setStartValue(0.0);
    seconds_.setEndValue(flightSeconds);
    seconds_.setDuration(qRound(1000 * flightSeconds));
    connect(&seconds_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&seconds_, &QVariantAnimation::finished, this, &QWidget::hide);
}

void Confetti::burstFrom(const std::vector<QPointF>& origins) {
    constexpr std::size_t count = 150;
    constexpr std::array<QRgb, 5> colours{0xffd640, 0xff6b6b, 0x5adcff, 0x6fe08a, 0xd98bff};
    QRandomGenerator& random = *QRandomGenerator::global();
    scraps_.clear();
    for (std::size_t index = 0; index < count; ++index) {
        const double angle = random.bounded(2.2) - 1.1;
        const double speed = 0.5 + random.bounded(1.5);
        scraps_.push_back({origins[index % origins.size()],
                           QPointF(std::sin(angle), -std::cos(angle)) * speed, random.bounded(24.0) - 12,
                           colours[random.bounded(static_cast<int>(colours.size()))]});
    }
    setGeometry(parentWidget()->rect());
    show();
    seconds_.start();
}

void Confetti::stop() {
    seconds_.stop();
    hide();
}

void Confetti::paintEvent(QPaintEvent* /*event*/) {
    // The air soon takes a scrap's speed, and then it sinks steadily.
    constexpr double drag = 3.2;
    constexpr double sinking = 0.3;
    const double time = seconds_.currentValue().toDouble();
    const double thrown = (1 - std::exp(-drag * time)) / drag;
    const double side = std::max(4.0, height() / 110.0);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(std::min(1.0, 2 * (flightSeconds - time)));
    for (const Scrap& scrap : scraps_) {
        painter.resetTransform();
        painter.translate(scrap.origin +
                          (scrap.speed * thrown + QPointF(0, sinking * (time - thrown))) * height());
        painter.rotate(30 * scrap.spin * (time + 1));
        painter.scale(1, std::cos(scrap.spin * time));
        painter.fillRect(QRectF(-side, -0.6 * side, 2 * side, 1.2 * side), scrap.colour);
    }
}

} // namespace skn
