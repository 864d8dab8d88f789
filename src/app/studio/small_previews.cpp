#include "app/studio/small_previews.hpp"

#include "app/widgets/plain_text.hpp"
#include "authoring/placing.hpp"
#include "render/picture.hpp"
#include "skin/scaling.hpp"

#include <QBoxLayout>

namespace skn {
namespace {

constexpr int smallTile = 16;
constexpr QSize smallRoom(13 * smallTile, 9 * smallTile);
constexpr int loopMoveMs = 380;

// The man pushes the box round in all four directions. With two goals for one box, it is never won.
Game loopGame() {
    const std::array<std::string, 6> rows{"######", "#    #", "#@$. #", "#  . #", "#    #", "######"};
    return {Board::fromRows(rows), "RurDrdLdlUlu", 0};
}

} // namespace

SmallPreviews::SmallPreviews(StudioDocument& document, Playfield& liveField)
    : liveField_(liveField), smallBoard_(new QLabel), loopView_(new BoardView(loopField_)) {
    smallBoard_->setFixedSize(smallRoom);
    smallBoard_->setAlignment(Qt::AlignCenter);
    loopView_->setMinimumSize(smallRoom.width(), 6 * smallTile);
    loopView_->setMaximumSize(smallRoom.width(), smallRoom.width());
    loopView_->setMoveDuration(loopMoveMs);
    loopField_.load(loopGame());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (QWidget* widget :
         std::initializer_list<QWidget*>{plainLabel(i18n("At 16 px"), "heading"), smallBoard_,
                                         plainLabel(i18n("In motion"), "heading"), loopView_})
        column->addWidget(widget);
    column->setStretchFactor(loopView_, 100);
    column->addStretch(1);

    loopTimer_.setInterval(loopMoveMs + 60);
    connect(&loopTimer_, &QTimer::timeout, this, &SmallPreviews::advanceLoop);
    connect(&liveField, &Playfield::changed, this, &SmallPreviews::drawSmallBoard);
    connect(&document, &StudioDocument::artChanged, this, [this, &document] {
        loopView_->setSkin(withStandIns(document.skin()));
        tiles_.emplace(loopView_->skin(), tileSizeForWidth(loopView_->skin(), smallTile));
        drawSmallBoard();
    });
}

// The view refers to the loop's playfield, which would otherwise go first.
SmallPreviews::~SmallPreviews() {
    delete loopView_;
}

void SmallPreviews::showEvent(QShowEvent* /*event*/) {
    loopTimer_.start();
}

void SmallPreviews::hideEvent(QHideEvent* /*event*/) {
    loopTimer_.stop();
}

void SmallPreviews::drawSmallBoard() {
    if (!tiles_)
        return;
    const Board& board = liveField_.game().board();
    const Picture picture{{board}, *tiles_};
    // Of a large level, the part around the man.
    const QRect whole = picture.area();
    QRect part({}, whole.size().boundedTo(smallRoom));
    part.moveCenter(areaOf(board.man().value_or(Cell()), tiles_->tileSize()).center());
    part.moveTo(std::clamp(part.x(), whole.left(), whole.right() + 1 - part.width()),
                std::clamp(part.y(), whole.top(), whole.bottom() + 1 - part.height()));
    smallBoard_->setPixmap(QPixmap::fromImage(picture.draw(part)));
}

void SmallPreviews::advanceLoop() {
    const Game& game = loopField_.game();
    loopField_.seek(game.played() == std::ssize(game.history()) ? 0 : game.played() + 1);
}

} // namespace skn
