#include "app/player/player_window.hpp"

#include "app/board/board_controls.hpp"
#include "app/player/solver_commands.hpp"
#include "app/player/status_bars.hpp"
#include "app/player/welcome_card.hpp"
#include "app/widgets/file_choice.hpp"
#include "app/widgets/floating_cards.hpp"
#include "app/widgets/layouts.hpp"
#include "app/widgets/plain_text.hpp"
#include "app/widgets/question.hpp"
#include "export/picture_writer.hpp"
#include "io/files.hpp"
#include "io/text.hpp"
#include "levels/level_files.hpp"

#include <QDialog>
#include <QDropEvent>

namespace skn {

PlayerWindow::PlayerWindow()
    : storeWarning_(new MessageBar), messages_(new MessageBar), optimizerStatus_(new MessageBar),
      view_(new BoardView(session_.field())), winCard_(new WinCard(session_, *view_)),
      levelBrowser_(new LevelBrowser(session_, skin_, difficultyFinder_)),
      linesPanel_(new LinesPanel(session_)), skinGallery_(new SkinGallery(skin_, settings_)),
      home_(new HomeView(session_, library_, skin_, difficultyFinder_)),
      welcome_(makeWelcomeCard(session_.field(), skin_)), pages_(new QStackedWidget) {
    layOut(buildPlayerMenus(*this));
    connectKeys();
    connectProgress();
    connectSkin();
    connectSession();
    connectLibrary();
    setAcceptDrops(true);
    resizeWithinScreen(*this, {1000, 740});
    restoreGeometry(settings_.playerGeometry());
    session_.replayer().setSpeed(settings_.replaySpeed());
    view_->setFocus();
}

// The widgets refer to members, which would otherwise go first.
PlayerWindow::~PlayerWindow() {
    session_.savePosition();
    removeEventFilter(&sidePanels_);
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

void PlayerWindow::connectKeys() {
    auto* controls = new BoardControls(*view_, session_.field());
    connect(&keys_, &KeyBindings::changed, controls, [this, controls] {
        controls->setKeys(keys_.board());
        const QList<Key>& confirm = keys_.board().keys[static_cast<std::size_t>(BoardAction::Confirm)];
        winCard_->setKeyName(confirm.isEmpty() ? QString() : confirm.front().label());
    });
    keys_.adopt(*menuBar());
}

void PlayerWindow::connectProgress() {
    const PlayerProgress& progress = session_.progress();
    // A database that was held at the start is judged only later. Either way the player is told once.
    connect(&session_, &Session::progressChanged, storeWarning_, [this, &progress, told = false]() mutable {
        if (const std::optional<Diagnostic>& refusal = progress.refusal();
            refusal && !std::exchange(told, true))
            storeWarning_->showUntilDismissed(
                i18n("{}: {}. You can play, but nothing is saved.", refusal->place.file, refusal->message));
    });
    connect(&progress.writer(), &ProgressWriter::failed, storeWarning_,
            qOverload<const Diagnostic&>(&MessageBar::showUntilDismissed));
    connect(&progress.writer(), &ProgressWriter::waitingChanged, storeWarning_, [this](bool waiting) {
        if (waiting)
            storeWarning_->showUntilDismissed(
                i18n("Another program holds the saved progress. Yours is stored as soon as "
                     "it lets go, even if you close this window."));
        else
            storeWarning_->hide();
    });
}

QWidget* PlayerWindow::makeBoardPage(const PlayerCommands& commands) {
    auto* middle = new QWidget;
    QHBoxLayout* row = rowOf({levelBrowser_, view_, linesPanel_, skinGallery_});
    row->setContentsMargins({});
    row->setSpacing(0);
    row->setStretchFactor(view_, 1);
    middle->setLayout(row);
    // A panel that opens must close another, and not widen the window.
    middle->setMinimumWidth(1);
    linesPanel_->addButtons(commands);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeLevelBar(session_, commands));
    column->addWidget(middle, 1);
    column->addWidget(makeHistoryBar(session_, commands));
    page->setFocusProxy(view_);
    sidePanels_.add(*levelBrowser_, 320);
    sidePanels_.add(*linesPanel_, 600);
    sidePanels_.add(*skinGallery_, 320);
    auto* cards = new FloatingCards(*page, *view_);
    QWidget* solverCard = makeSolverCard(solverHelp_, commands);
    // It must not cover the box that it speaks of.
    connect(&solverHelp_, &SolverHelp::changed, cards, [=, this] {
        const std::optional<Hint> hint = solverHelp_.shownHint();
        const bool isLow = hint && view_->centreOf(hint->box + Direction::Down).y() > view_->height() - 90;
        cards->setEdge(solverCard, isLow ? Qt::TopEdge : Qt::BottomEdge);
    });
    for (QWidget* card :
         {makeReplayCard(session_.replayer(), commands), makeReverseCard(session_.field(), commands),
          solverCard, static_cast<QWidget*>(winCard_), welcome_, makePositionCard(session_, commands)})
        cards->add(card, Qt::BottomEdge);
    return page;
}

void PlayerWindow::layOut(const PlayerCommands& commands) {
    pages_->addWidget(makeBoardPage(commands));
    pages_->addWidget(home_);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(rowOf({pages_}));
    centralWidget()->layout()->setContentsMargins({});
    storeWarning_->setObjectName("storeWarning");
    optimizerStatus_->setObjectName("optimizerStatus");
    auto* cards = new FloatingCards(*centralWidget(), *view_);
    for (MessageBar* bar : {storeWarning_, optimizerStatus_, messages_})
        cards->add(bar, Qt::TopEdge);
}

void PlayerWindow::showHome() {
    winCard_->stay();
    session_.replayer().setRunning(false);
    session_.rereadProgress();
    pages_->setCurrentWidget(home_);
    home_->setFocus();
    setWindowTitle("SknKit");
}

void PlayerWindow::showBoard() {
    if (isAtHome()) {
        pages_->setCurrentIndex(0);
        view_->setFocus();
    }
    showTitle();
    if (settings_.isOn(Settings::Switch::Welcome)) {
        settings_.setOn(Settings::Switch::Welcome, false);
        welcome_->setVisible(session_.progress().solvedKeys().isEmpty());
    }
}

void PlayerWindow::showTitle() {
    setWindowTitle(literalTitle(singleLine(shownLevelTitle(session_.level()).left(100))) + " - SknKit");
}

void PlayerWindow::showWelcome() {
    showBoard();
    welcome_->show();
}

void PlayerWindow::start(HomeModel::Start start) {
    if (start == HomeModel::Start::GoOn)
        showBoard();
    else if (start == HomeModel::Start::Daily)
        levelMaker_.makeFor(QDate::currentDate());
    else if (start == HomeModel::Start::NewLevel)
        levelMaker_.makeNew(home_->model().difficultyReached());
    else
        addToLibrary(askForFiles(*this, FileKind::Levels, i18n("Add levels"), levelFileFilter()));
}

void PlayerWindow::connectLibrary() {
    connect(home_, &HomeView::startChosen, this, &PlayerWindow::start);
    connect(home_, &HomeView::shelfChosen, this, &PlayerWindow::openShelf);
    connect(&library_, &LiveLibrary::failed, messages_,
            qOverload<const Diagnostic&>(&MessageBar::showUntilDismissed));
    connect(&levelMaker_, &LevelMaker::made, this, [this](const QString& path, int number) {
        open(Settings::List::Collections, {.path = path, .level = number});
    });
    connect(winCard_, &WinCard::newLevelWanted, this, [this] { start(HomeModel::Start::NewLevel); });
    connect(winCard_, &WinCard::libraryWanted, this, &PlayerWindow::showHome);
}

void PlayerWindow::connectSkin() {
    connect(&skin_, &LiveSkin::changed, this, [this] {
        view_->setSkin(skin_.skin());
        if (messages_->text() == reloadMessage_)
            messages_->hide();
    });
    connect(&skin_, &LiveSkin::reloadFailed, this, [this](const Diagnostic& cause) {
        messages_->showUntilDismissed(i18n("{}. The last good skin stays.", MessageBar::describe(cause)));
        reloadMessage_ = messages_->text();
    });
    connect(skinGallery_, &SkinGallery::chosen, this, [this](const QString& path) {
        open(Settings::List::Skins, settings_.recall(Settings::List::Skins, path));
    });
    connect(skinGallery_, &SkinGallery::done, view_, qOverload<>(&QWidget::setFocus));
}

void PlayerWindow::connectSession() {
    connect(&session_, &Session::levelChanged, this, [this] {
        if (!isAtHome())
            showTitle();
        if (collection_) {
            collection_->level = session_.level().number;
            settings_.remember(Settings::List::Collections, *collection_);
        }
    });
    connect(&session_.replayer(), &Replayer::stateChanged, this, &PlayerWindow::applySpeed);
    connect(&solverHelp_, &SolverHelp::changed, view_, [this] {
        view_->setHint(solverHelp_.shownHint());
        if (solverHelp_.isBusy())
            winCard_->stay();
    });
    connect(levelBrowser_, &LevelBrowser::done, view_, qOverload<>(&QWidget::setFocus));
    connect(linesPanel_, &LinesPanel::done, view_, qOverload<>(&QWidget::setFocus));
    connect(&session_, &Session::collectionChanged, this, &PlayerWindow::watchLevels);
    connect(&scanner_, &PictureScanner::scanned, this, &PlayerWindow::playScan);
    connect(&levelsWatcher_, &FileWatcher::changed, this, &PlayerWindow::reloadLevels);
}

void PlayerWindow::editLevel() {
    if (collection_ && !isLevelFolder(collection_->path))
        Q_EMIT editorWanted(session_.collection().file, session_.level().number);
    else
        messages_->showBriefly(
            i18n("These levels have no file of their own. Copy the level, and paste it into the editor."));
}

void PlayerWindow::applySpeed() {
    const Replayer& replayer = session_.replayer();
    view_->setMoveDuration(replayer.isActive()
                               ? std::min(1000 / replayer.speed(), 300)
                               : settings_.moveMilliseconds().value_or(BoardView::usualMoveMs));
}

void PlayerWindow::report(const Status& status) {
    if (!status)
        messages_->showUntilDismissed(status.error());
}

void PlayerWindow::exportPicture(const QString& path) {
    const std::optional<PictureType> type = pictureTypeOf(path);
    if (!type) {
        messages_->showUntilDismissed(i18n("A picture's name must end in .png, .jpg, .webp, .bmp or .svg."));
        return;
    }
    // An SVG holds the skin's pictures themselves, where the others only show them.
    if (extensionOf(path) == "svg" && !mayCopy(*this, skin_.loaded().refuseOutsideImages()))
        return;
    const Board& board = session_.field().game().board();
    const Skin& skin = skin_.skin();
    const TileSet tiles(skin, tileSizeToFit(skin, board, {8000, 8000}).boundedTo(skin.tileSize));
    const Status written =
        PictureWriter(*type, Claim::over(path))
            .write(path, {{board, view_->stage().pose}, tiles}, session_.level().title, {path});
    if (written)
        messages_->showBriefly(i18n("Exported to {}", path));
    report(written);
}

void PlayerWindow::dismissMessages() {
    messages_->hide();
    welcome_->hide();
    solverHelp_.cancel();
    scanner_.cancel();
}

void PlayerWindow::keyPressEvent(QKeyEvent* event) {
    const std::optional<BoardAction> action = keys_.board().actionOf(*event);
    if (isAtHome() && action == BoardAction::Cancel)
        showBoard();
    else if (!isAtHome() && (action == BoardAction::Confirm || action == BoardAction::Point))
        winCard_->advance();
    else if (action == BoardAction::Cancel && view_->hasFocus())
        dismissMessages();
    else if (action == BoardAction::Cancel)
        view_->setFocus();
    else if (!keys_.triggerByPlace(*event))
        QMainWindow::keyPressEvent(event);
}

void PlayerWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFilesOf(*event->mimeData()).isEmpty() || event->mimeData()->hasImage()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void PlayerWindow::dropEvent(QDropEvent* event) {
    // Never a move, after which a file manager would delete the files.
    event->setDropAction(Qt::CopyAction);
    if (const QStringList files = localFilesOf(*event->mimeData()); files.isEmpty())
        scanner_.scanIfPicture(event->mimeData());
    else
        openFiles(files);
}

void PlayerWindow::closeEvent(QCloseEvent* /*event*/) {
    session_.savePosition();
    settings_.setPlayerGeometry(saveGeometry());
    settings_.setReplaySpeed(session_.replayer().speed());
}

} // namespace skn
