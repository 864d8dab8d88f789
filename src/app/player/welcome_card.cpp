#include "app/player/welcome_card.hpp"

#include "app/widgets/actions.hpp"
#include "app/widgets/floating_cards.hpp"
#include "app/widgets/layouts.hpp"
#include "app/widgets/plain_text.hpp"
#include "render/picture.hpp"

#include <QPainter>

namespace skn {
namespace {

/// Draws itself, so that a card that is never shown costs nothing.
class LessonPicture final : public QWidget {
public:
    LessonPicture(const LiveSkin& skin, const char* row)
        : skin_(skin), board_(Board::fromRows(std::array<std::string, 1>{row})) {
        setFixedSize(4 * 32, 44);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const TileSet tiles(skin_.skin(), tileSizeToFit(skin_.skin(), board_, size() * devicePixelRatioF()));
        QImage image = Picture{{board_}, tiles, 0, Backdrop::None}.draw();
        image.setDevicePixelRatio(devicePixelRatioF());
        QPainter(this).drawImage(QPointF(0, (height() - image.deviceIndependentSize().height()) / 2), image);
    }

private:
    const LiveSkin& skin_;
    Board board_;
};

} // namespace

QWidget* makeWelcomeCard(const Playfield& field, const LiveSkin& skin) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(6);
    const auto addLesson = [&](int line, const char* row, const QString& text) {
        QLabel* words = plainLabel(text);
        words->setWordWrap(true);
        words->setMinimumWidth(330);
        grid->addWidget(new LessonPicture(skin, row), line, 0);
        grid->addWidget(words, line, 1);
    };
    QPushButton* done = namedButton("done", i18n("Got it"));
    done->setFocusPolicy(Qt::NoFocus);
    grid->addLayout(rowOf({plainLabel(i18n("How to play"), "title"), nullptr, done}), 0, 0, 1, 2);
    addLesson(1, "@$ .",
              i18n("Walk with the arrow keys, or click a square. Walk into a box to push it, or drag it."));
    addLesson(2, "#*@*",
              i18n("Bring every box to a goal. You can never pull one, so keep boxes out of corners."));
    QLabel* keys = plainLabel(i18n("Backspace undoes, F3 gives a hint, and F1 lists all the keys."), "soft");
    keys->setWordWrap(true);
    grid->addWidget(keys, 3, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    QWidget* card = cardOf(grid);
    card->setObjectName("welcome");
    QObject::connect(done, &QPushButton::clicked, card, &QWidget::hide);
    QObject::connect(&field, &Playfield::moved, card, &QWidget::hide);
    return card;
}

} // namespace skn
