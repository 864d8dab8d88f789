#pragma once

#include <QFrame>
#include <QPointer>

#include <optional>
#include <vector>

namespace skn {

/// Lets cards float over a part of a window, so that none moves anything as it comes and goes. A card takes
/// as little width as its text allows, unless its size policy is to expand.
class FloatingCards : public QObject {
    Q_OBJECT

public:
    /// While `area`, which lies in `host`, is hidden, they float over all of that.
    FloatingCards(QWidget& host, QWidget& area);

    /// At the top or the bottom, and further from it than those that were added before. A card that must
    /// leave the area in sight floats over `aside` instead, whenever that is shown.
    void add(QWidget* card, Qt::Edge edge, QWidget* aside = nullptr);
    void setEdge(const QWidget* card, Qt::Edge edge);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Card {
        QPointer<QWidget> widget;
        Qt::Edge edge;
        QPointer<QWidget> aside;
    };

    std::optional<QRect> roomOver(const QWidget* part) const;
    void place();

    QWidget& host_;
    /// These go before this object does, as the host is deleted.
    QPointer<QWidget> area_;
    std::vector<Card> cards_;
    bool isPlacing_ = false;
};

/// A hidden card with this content.
QFrame* cardOf(QLayout* content);

} // namespace skn
