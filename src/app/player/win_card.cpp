#include "app/player/win_card.hpp"

#include "app/player/scores/score_text.hpp"
#include "app/widgets/icons.hpp"
#include "app/widgets/plain_text.hpp"
#include "app/widgets/theme.hpp"
#include "game/library/own_collections.hpp"

#include <QApplication>
#include <QBoxLayout>
#include <QPainter>

#include <algorithm>

namespace skn {
namespace {

constexpr int mostStars = 3;

/// With nothing to measure the win by, a cup.
QPixmap awardPicture(std::optional<int> stars, double pixelRatio) {
    QPixmap picture(QSize(132, 52) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor gold(255, 196, 32);
    if (!stars)
        paintIcon(painter, "scores", QRectF(42, 2, 48, 48), themeColours().accent);
    const std::array places{QRectF(0, 12, 40, 40), QRectF(40, 0, 52, 52), QRectF(92, 12, 40, 40)};
    for (int star = 0; stars && star < mostStars; ++star) {
        const QRectF place = places.at(star);
        const QPainterPath outline = QTransform::fromTranslate(place.x(), place.y())
                                         .scale(place.width() / 24, place.height() / 24)
                                         .map(iconPath("star"));
        painter.fillPath(outline, star < *stars ? gold : themeColours().button);
        painter.strokePath(outline, QPen(star < *stars ? gold.darker(125) : themeColours().line, 2,
                                         Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
    return picture;
}

} // namespace

int starsFor(int pushes, int fewest) {
    return pushes <= fewest ? mostStars : 4 * pushes <= 5 * fewest ? 2 : 1;
}

WinCard::WinCard(Session& session, BoardView& board)
    : session_(session), board_(board), stars_(new QLabel), details_(plainLabel()),
      progressText_(plainLabel({}, "soft")), progress_(new QProgressBar), next_(new QPushButton),
      confetti_(new Confetti(board)) {
    setProperty("role", "warning-card");
    details_->setObjectName("winDetails");
    next_->setFocusPolicy(Qt::NoFocus);
    next_->setProperty("role", "primary");
    progress_->setTextVisible(false);
    auto* award = new QVBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{stars_, plainLabel(i18n("Solved!"), "triumph")})
        award->addWidget(widget, 0, Qt::AlignCenter);
    auto* words = new QVBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{details_, progressText_, progress_, next_})
        words->addWidget(widget);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(22, 12, 18, 14);
    row->addLayout(award);
    row->addSpacing(16);
    row->addLayout(words);
    timer_.setSingleShot(true);
    timer_.setInterval(3500);
    connect(&timer_, &QTimer::timeout, this, &WinCard::advance);
    connect(next_, &QPushButton::clicked, this, &WinCard::advance);
    // The game is ahead of the view, so the card waits until the last box is seen to arrive.
    connect(&session, &Session::solved, this, [this](Score score, bool isRecord) {
        describe(score, isRecord);
        if (!board_.isMoving())
            appear();
    });
    connect(&session, &Session::met, this, [this] {
        details_->setText(i18n("Reverse and forward play have met.") + '\n' + details_->text());
    });
    connect(&board, &BoardView::arrived, this, &WinCard::appear);
    connect(&session.field(), &Playfield::changed, this, [this] {
        won_ = false;
        timer_.stop();
        confetti_->stop();
        hide();
    });
}

std::optional<int> WinCard::nextLevel() const {
    const int following = session_.index() + 1;
    return following < std::ssize(session_.collection().levels) ? following : session_.unsolvedLevel(1);
}

bool WinCard::isOfNewLevels() const {
    return session_.collection().file == newLevels.path();
}

void WinCard::describe(Score score, bool isRecord) {
    isOwnWin_ = !session_.field().game().isAssisted(score.moves);
    //: A score, as in "30 moves and 8 pushes".
    QStringList lines(i18n("{} and {}", i18np("%n move", "%n moves", score.moves),
                           i18np("%n push", "%n pushes", score.pushes)));
    if (isRecord)
        lines << i18n("Your best so far");
    std::optional<int> fewest = session_.par();
    if (fewest) {
        lines << (score.pushes == *fewest ? i18n("On par")
                                          : i18np("Par is %n push", "Par is %n pushes", *fewest));
    } else if (const std::optional<Bests> known = session_.scores().known) {
        fewest = known->byPushes.score.pushes;
        lines << i18n("Best known: {}", scoreText(known->byPushes.score));
    }
    if (!isOwnWin_)
        lines << i18n("Not every move was yours, so this does not count.");
    details_->setText(lines.join('\n'));
    const std::optional<int> stars = fewest ? std::optional(starsFor(score.pushes, *fewest)) : std::nullopt;
    stars_->setPixmap(awardPicture(isOwnWin_ ? stars : 0, devicePixelRatioF()));
    showCollectionProgress();
    const QString onward = nextLevel()       ? i18n("Next level")
                           : isOfNewLevels() ? i18n("A new level")
                                             : i18n("Library");
    next_->setText(literalCaption(keyName_.isEmpty() ? onward : qformat("{} ({})", onward, keyName_)));
    won_ = true;
}

void WinCard::showCollectionProgress() {
    // Telling more levels apart would hold up the winning move.
    constexpr int mostCounted = 3000;
    const std::vector<Level>& levels = session_.collection().levels;
    const auto count = static_cast<int>(levels.size());
    const bool isShown = count > 1 && count <= mostCounted;
    progressText_->setVisible(isShown);
    progress_->setVisible(isShown);
    if (!isShown)
        return;
    const auto solved = static_cast<int>(
        std::ranges::count_if(levels, [this](const Level& level) { return session_.isSolved(level); }));
    progress_->setRange(0, count);
    progress_->setValue(solved);
    progressText_->setText(solved == count ? i18n("That completes the collection.")
                                           : i18n("{} of {} solved", solved, count));
}

void WinCard::appear() {
    if (!won_ || !session_.field().game().isWon() || !isHidden())
        return;
    show();
    if (advancesByItself_ && nextLevel())
        timer_.start();
    if (!isOwnWin_)
        return;
    std::vector<QPointF> goals;
    for (const Cell goal : session_.field().game().board().goals())
        goals.push_back(board_.centreOf(goal));
    if (board_.isAnimated())
        confetti_->burstFrom(goals);
    Q_EMIT celebrated();
}

bool WinCard::advance() {
    // A dialog may be asking about this level.
    if (!won_ || QApplication::activeModalWidget() != nullptr)
        return false;
    if (const std::optional<int> next = nextLevel())
        session_.goTo(*next);
    else if (isOfNewLevels())
        Q_EMIT newLevelWanted();
    else
        Q_EMIT libraryWanted();
    return true;
}

} // namespace skn
