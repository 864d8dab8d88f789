#include "app/player/win_card.hpp"

#include "app/widgets/plain_text.hpp"

#include <QApplication>
#include <QBoxLayout>
#include <QEvent>

namespace skn {

WinCard::WinCard(Session& session, BoardView& board)
    : QFrame(&board), session_(session), details_(plainLabel()), next_(new QPushButton()) {
    setProperty("role", "card");
    next_->setFocusPolicy(Qt::NoFocus);
    details_->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(36, 16, 36, 18);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{plainLabel(i18n("Solved!"), "triumph"), details_, next_})
        layout->addWidget(widget, 0, Qt::AlignCenter);
    hide();
    board.installEventFilter(this);
    timer_.setSingleShot(true);
    timer_.setInterval(3000);
    connect(&timer_, &QTimer::timeout, this, &WinCard::advance);
    connect(next_, &QPushButton::clicked, this, &WinCard::advance);
    // The game is ahead of the view, so the card waits until the last box is seen to arrive.
    connect(&session, &Session::solved, this, [this, &board](Score score, bool isRecord) {
        celebrate(score, isRecord);
        if (!board.isMoving())
            appear();
    });
    connect(&session, &Session::met, this, [this] {
        details_->setText(i18n("Reverse and forward play have met.") + '\n' + details_->text());
        place();
    });
    connect(&board, &BoardView::arrived, this, &WinCard::appear);
    connect(&session.field(), &Playfield::changed, this, [this] {
        won_ = false;
        timer_.stop();
        hide();
    });
}

std::optional<int> WinCard::nextLevel() const {
    const int following = session_.index() + 1;
    return following < std::ssize(session_.collection().levels) ? following : session_.unsolvedLevel(1);
}

void WinCard::celebrate(Score score, bool isRecord) {
    //: A score, as in "30 moves and 8 pushes".
    QStringList lines(i18n("{} and {}", i18np("%n move", "%n moves", score.moves),
                           i18np("%n push", "%n pushes", score.pushes)));
    if (isRecord)
        lines << i18n("Your best so far");
    if (const std::optional<int> par = session_.par())
        lines << (score.pushes == *par ? i18n("On par") : i18np("Par is %n push", "Par is %n pushes", *par));
    if (session_.field().game().isAssisted(score.moves))
        lines << i18n("The solver helped, so this does not count as yours.");
    else if (!nextLevel())
        lines << i18n("That completes the collection.");
    details_->setText(lines.join('\n'));
    next_->setVisible(nextLevel().has_value());
    won_ = true;
}

void WinCard::setKeyName(const QString& name) {
    next_->setText(name.isEmpty() ? i18n("Next level") : literalCaption(i18n("Next level ({})", name)));
}

void WinCard::appear() {
    if (!won_ || !session_.field().game().isWon())
        return;
    show();
    place();
    if (advancesByItself_)
        timer_.start();
}

void WinCard::advance() {
    // A dialog may be asking about this level.
    if (const std::optional<int> next = nextLevel();
        next && won_ && QApplication::activeModalWidget() == nullptr)
        session_.goTo(*next);
}

void WinCard::place() {
    layout()->activate();
    adjustSize();
    move((parentWidget()->width() - width()) / 2, parentWidget()->height() / 12);
}

bool WinCard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && !isHidden())
        place();
    return false;
}

} // namespace skn
