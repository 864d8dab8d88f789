#include "app/player/player_window.hpp"

#include "app/board/board_controls.hpp"
#include "app/player/solver_commands.hpp"
#include "app/player/status_bars.hpp"
#include "app/widgets/file_choice.hpp"
#include "app/widgets/layouts.hpp"
#include "app/widgets/plain_text.hpp"
#include "app/widgets/question.hpp"
#include "app/widgets/reading_help.hpp"
#include "authoring/screenshot.hpp"
#include "export/picture_writer.hpp"
#include "formats/catalog.hpp"
#include "formats/skin_files.hpp"
#include "formats/skn/skn_format.hpp"
#include "game/solution_exchange.hpp"
#include "io/files.hpp"
#include "io/image_types.hpp"
#include "io/text.hpp"
#include "levels/level_files.hpp"
#include "levels/move_text.hpp"
#include "levels/sok_writer.hpp"
#include "vision/capture.hpp"

#include <QApplication>
#include <QCryptographicHash>
#include <QDropEvent>

#include <algorithm>

namespace skn {

namespace {

/// The library names the fault; where to mend it is the window's knowledge.
Diagnostic withMenuAdvice(Diagnostic diagnostic, Settings::List list) {
    if (diagnostic.code == Code::WrongEncoding || diagnostic.code == Code::ControlCharacters)
        diagnostic.message = list == Settings::List::Skins
                                 ? i18n("{}. Choose File > Encoding of the skin.", diagnostic.message)
                                 : i18n("{}. Choose File > Encoding of the levels.", diagnostic.message);
    return diagnostic;
}

Diagnostics withMenuAdvice(const Diagnostics& diagnostics, Settings::List list) {
    Diagnostics advised;
    for (const Diagnostic& diagnostic : diagnostics.all())
        advised.add(withMenuAdvice(diagnostic, list));
    return advised;
}

/// What has been pasted is kept as a file that is named by its content, so that it is still there next time.
QString pastedPath(const QByteArray& content, const char* extension) {
    return qformat("{}/pasted/Pasted {}.{}", userDataFolder(),
                   QString(QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex().left(8)),
                   extension);
}

/// An edit may have moved the level, or changed it where it is.
int placeAfterEdit(const Collection& edited, const Level& level, int index) {
    const std::vector<Level>& levels = edited.levels;
    if (index < std::ssize(levels) && levels[index].board == level.board)
        return index;
    const auto moved = std::ranges::find(levels, level.board, &Level::board);
    return moved == levels.end() ? index : static_cast<int>(moved - levels.begin());
}

} // namespace

PlayerWindow::PlayerWindow()
    : storeWarning_(new MessageBar), messages_(new MessageBar), view_(new BoardView(session_.field())),
      winCard_(new WinCard(session_, *view_)), levelBrowser_(new LevelBrowser(session_, skin_, settings_)),
      linesPanel_(new LinesPanel(session_)), skinGallery_(new SkinGallery(skin_, settings_)) {
    layOut(buildPlayerMenus(*this));
    connectKeys();
    connectProgress();
    connectSkin();
    connectSession();
    setAcceptDrops(true);
    resizeWithinScreen(*this, {1000, 740});
    restoreGeometry(settings_.playerGeometry());
    session_.replayer().setSpeed(settings_.replaySpeed());
    view_->setFocus();
}

// The widgets refer to members, which would otherwise go first.
PlayerWindow::~PlayerWindow() {
    session_.savePosition();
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
    storeWarning_->setObjectName("storeWarning");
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

void PlayerWindow::layOut(const PlayerCommands& commands) {
    QHBoxLayout* middle = rowOf({levelBrowser_, view_, linesPanel_, skinGallery_});
    linesPanel_->addButtons(commands);
    middle->setStretchFactor(view_, 1);
    for (QWidget* panel : std::initializer_list<QWidget*>{levelBrowser_, linesPanel_, skinGallery_}) {
        fixWidthToFit(*panel, 320);
        panel->hide();
    }
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeLevelBar(session_, commands));
    column->addWidget(storeWarning_);
    column->addWidget(messages_);
    column->addLayout(middle, 1);
    column->addWidget(makeSolverBar(solverHelp_, commands));
    column->addWidget(makeReverseBar(session_.field(), commands));
    column->addWidget(makeReplayBar(session_.replayer(), commands));
    column->addWidget(makeHistoryBar(session_, commands));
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
        setWindowTitle(literalTitle(singleLine(session_.level().title.left(100))) + " - SknKit");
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
    connect(levelBrowser_, &LevelBrowser::collectionChosen, this, [this](const QString& path) {
        open(Settings::List::Collections, settings_.recall(Settings::List::Collections, path));
    });
    connect(levelBrowser_, &LevelBrowser::done, view_, qOverload<>(&QWidget::setFocus));
    connect(linesPanel_, &LinesPanel::done, view_, qOverload<>(&QWidget::setFocus));
    connect(&session_, &Session::collectionChanged, this, &PlayerWindow::watchLevels);
    connect(&scanner_, &PictureScanner::scanned, this, &PlayerWindow::playScan);
    connect(&levelsWatcher_, &FileWatcher::changed, this, &PlayerWindow::reloadLevels);
}

void PlayerWindow::watchLevels() {
    const QString& file = session_.collection().file;
    levelsWatcher_.watch(collection_ && isRegularFile(file) ? QStringList(file) : QStringList());
}

void PlayerWindow::reloadLevels() {
    // A dialog may be asking about the level in play.
    if (QApplication::activeModalWidget() != nullptr) {
        QTimer::singleShot(500, this, &PlayerWindow::reloadLevels);
        return;
    }
    if (!collection_)
        return;
    Diagnostics diagnostics;
    Result<Collection> fresh =
        loadLevels(session_.collection().file, collection_->levelOptions(), diagnostics);
    if (!fresh) {
        messages_->showUntilDismissed(
            i18n("{}. The levels stay as they were.", MessageBar::describe(fresh.error())));
        return;
    }
    const int index = placeAfterEdit(*fresh, session_.level(), session_.index());
    session_.open(std::move(*fresh), index);
    messages_->showBriefly(i18n("The level file has changed, and was read again."));
    messages_->showUntilDismissed(diagnostics);
}

void PlayerWindow::editLevel() {
    if (collection_)
        Q_EMIT editorWanted(session_.collection().file, session_.level().number);
    else
        messages_->showBriefly(
            i18n("These levels have no file. Copy the level, and paste it into the editor."));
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

void PlayerWindow::resume() {
    if (!session_.isOpen())
        resume(Settings::List::Collections);
    if (!skin_.isOpen())
        resume(Settings::List::Skins);
}

void PlayerWindow::resume(Settings::List list) {
    // If a file that the user asked for was refused, its message and the chance to name its encoding stay.
    const MessageBar::Message said = messages_->message();
    auto refused = lastTried_.extract(list);
    const std::vector<Source> recent = settings_.recent(list);
    if (!recent.empty())
        open(list, recent.front());
    if (Diagnostics none; list == Settings::List::Skins && !skin_.isOpen()) {
        report(skin_.open({}, none));
    } else if (!session_.isOpen()) {
        // By its path, which no file named "starter" in the current folder can shadow.
        Collection starter = loadLevels(bundledCollectionPath("starter"), {}, none).value();
        starter.file = "starter";
        collection_ = {starter.file};
        session_.open(std::move(starter), 0);
    }
    messages_->bringBack(said);
    if (refused)
        lastTried_[list] = refused.mapped();
}

void PlayerWindow::open(Settings::List list, const Source& source) {
    if (const Status opened = list == Settings::List::Skins ? openSkin(source) : openLevels(source); !opened)
        showRefusal(*messages_, opened.error(), source,
                    [this, list](const Source& amended) { open(list, amended); });
}

void PlayerWindow::readAgain(Settings::List list, bool (*ask)(QWidget&, Source&)) {
    const auto tried = lastTried_.find(list);
    if (tried == lastTried_.end() || tried->second.path == "-") {
        messages_->showBriefly(i18n("Open a file first: there is none to read again."));
        return;
    }
    Source source = settings_.recall(list, tried->second.path);
    source.options = tried->second.options;
    source.legend = tried->second.legend;
    if (ask(*this, source)) {
        messages_->hide();
        open(list, source);
    }
}

Status PlayerWindow::openLevels(const Source& source) {
    constexpr Settings::List list = Settings::List::Collections;
    lastTried_[list] = source;
    Diagnostics diagnostics;
    SKN_TRY(
        collection,
        loadLevels(source.path, source.levelOptions(), diagnostics).map_error([](const Diagnostic& error) {
            return withMenuAdvice(error, Settings::List::Collections);
        }));
    messages_->hide();
    messages_->showUntilDismissed(withMenuAdvice(diagnostics, list));
    collection_ = source.path == "-" ? std::nullopt : std::optional(source);
    session_.open(std::move(collection), source.level - 1);
    return {};
}

Status PlayerWindow::openSkin(const Source& source) {
    constexpr Settings::List list = Settings::List::Skins;
    lastTried_[list] = source;
    Diagnostics diagnostics;
    if (const Status opened = skin_.open(source, diagnostics); !opened)
        return Failure(withMenuAdvice(opened.error(), list));
    messages_->showUntilDismissed(withMenuAdvice(diagnostics, list));
    settings_.remember(Settings::List::Skins, {skin_.loaded().path, source.options});
    return {};
}

void PlayerWindow::openFile(const QString& path) {
    const Settings::List list = namesSkin(path, {}) ? Settings::List::Skins : Settings::List::Collections;
    const Source source = settings_.recall(list, path);
    const Status opened = list == Settings::List::Skins ? openSkin(source) : openLevels(source);
    if (opened)
        return;
    const auto refuse = [this, list, source, refusal = opened.error()](const Diagnostic& ofScan) {
        if (ofScan.code == Code::BoardCutOff) {
            messages_->showUntilDismissed(ofScan);
            return;
        }
        Diagnostic both = refusal;
        if (ofScan.code == Code::NoBoard)
            both.message = allOf({ofScan.message, refusal.message});
        showRefusal(*messages_, both, source, [this, list](const Source& amended) { open(list, amended); });
    };
    // A picture that is no skin may be a screenshot.
    if (const Code code = opened.error().code;
        hasImageExtension(path) && (code == Code::NotASheet || code == Code::NoGrid))
        scanner_.scanFile(path, refuse);
    else
        refuse({});
}

void PlayerWindow::openFiles(const QStringList& paths) {
    messages_->hide();
    for (const QString& path : paths) {
        // One file that opens must not hide that another did not.
        const MessageBar::Message said = messages_->message();
        openFile(path);
        messages_->bringBack(said);
    }
}

void PlayerWindow::paste(const QString& text) {
    if (looksLikeMoves(text.toStdString()))
        report(session_.pasteMoves(text));
    else
        pasteLevels(text, {});
}

void PlayerWindow::paste(const QMimeData* data) {
    if (!scanner_.scanIfPicture(data))
        paste(data == nullptr ? QString() : data->text());
}

void PlayerWindow::playScan(const QImage& picture, const Scan& scan, const QString& name) {
    messages_->hide();
    pasteLevels(levelText(levelOf(scan, name.isEmpty() ? "Scanned level" : name)), {});
    if (!messages_->text().isEmpty())
        return;
    Diagnostics doubts;
    warnOfDoubts(scan, {}, doubts);
    messages_->showUntilDismissed(scan.isSure()
                                      ? i18n("The level was read from the picture.")
                                      : i18n("The picture left a doubt. To compare, open it in the editor.") +
                                            '\n' + MessageBar::describe(doubts));
    messages_->offer(i18n("Play in its own look"), [this, picture, scan] { takeLookOf(picture, scan); });
}

void PlayerWindow::takeLookOf(const QImage& picture, const Scan& scan) {
    messages_->hide();
    Diagnostics madeUp;
    report(captureSkin(picture, scan, {}, madeUp)
               .and_then([&](const Skin& skin) { return skinFiles(skin, sknFormat(), "look.skn", madeUp); })
               .and_then([&](const FileSet& files) {
                   const QString path = pastedPath(files.back().bytes, "skn");
                   return replaceFile(path, files.back().bytes).and_then([&] { return openSkin({path}); });
               }));
}

void PlayerWindow::pasteLevels(const QString& text, const QString& legend) {
    const QByteArray bytes = text.toUtf8();
    Source source{.path = i18n("Clipboard"), .options = {"UTF-8"}, .legend = legend};
    Diagnostics diagnostics;
    Result<Collection> collection = parseLevels(bytes, source.levelOptions(), {}, diagnostics);
    if (!collection) {
        Diagnostic refusal = collection.error();
        if (refusal.code == Code::NoLevels)
            refusal.message = i18n("the clipboard holds neither a level nor moves");
        showRefusal(*messages_, refusal, source,
                    [this, text](const Source& amended) { pasteLevels(text, amended.legend); });
        return;
    }
    const Level first = collection->levels.front();
    Status kept;
    if (collection->levels.size() > 1 || first.board != session_.level().board) {
        source.path = collection->file = pastedPath(bytes, "sok");
        kept = replaceFile(collection->file, bytes);
        collection_ = kept ? std::optional(source) : std::nullopt;
        lastTried_.erase(Settings::List::Collections);
        session_.open(std::move(*collection), 0);
    }
    if (!first.saves.empty() && first.board == session_.level().board)
        session_.takeUp(
            lineOfBlock(first.board, first.saves.front()).value_or(SavedLine{.moves = first.saves.front()}));
    messages_->showUntilDismissed(diagnostics);
    report(kept);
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
    solverHelp_.cancel();
    scanner_.cancel();
}

void PlayerWindow::keyPressEvent(QKeyEvent* event) {
    const std::optional<BoardAction> action = keys_.board().actionOf(*event);
    if (action == BoardAction::Confirm || action == BoardAction::Point)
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
