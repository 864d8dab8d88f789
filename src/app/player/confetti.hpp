#pragma once

#include <QVariantAnimation>
#include <QWidget>

#include <vector>

namespace skn {

/// Scraps of paper that fly up over its parent and fall. It takes no clicks, and is hidden while it is at
/// rest.
class Confetti : public QWidget {
    Q_OBJECT

public:
    explicit Confetti(QWidget& parent);

    /// From these points of the parent.
    void burstFrom(const std::vector<QPointF>& origins);
    void stop();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Scrap {
        QPointF origin;
        /// In heights of the parent a second.
        QPointF speed;
        double spin;
        QColor colour;
    };

    std::vector<Scrap> scraps_;
    QVariantAnimation seconds_;
};

} // namespace skn
