#include "app/player/player_window.hpp"

#include "app/board/board_controls.hpp"
#include "app/player/status_bars.hpp"
#include "app/widgets/file_choice.hpp"
#include "app/widgets/layouts.hpp"
#include "app/widgets/plain_text.hpp"
#include "export/picture_writer.hpp"
#include "formats/catalog.hpp"
#include "formats/skin_files.hpp"
#include "io/files.hpp"
#include "io/text.hpp"
#include "levels/level_files.hpp"
#include "levels/move_text.hpp"
#include "levels/sok_writer.hpp"

#include <QCryptographicHash>
#include <QDropEvent>
#include <QFileInfo>

namespace skn {

PlayerWindow::PlayerWindow()
    : messages_(new MessageBar), session_(openStore()), view_(new BoardView(session_.field())),
      winCard_(new WinCard(session_, *view_)), levelBrowser_(new LevelBrowser(session_, skin_, settings_)),
      skinGallery_(new SkinGallery(skin_, settings_)) {
    new BoardControls(*view_, session_.field());
    layOut(buildPlayerMenus(*this));
    connectSkin();
    connectSession();
    setAcceptDrops(true);
    resizeWithinScreen(*this, {1000, 740});
    restoreGeometry(settings_.playerGeometry());

    Diagnostics none;
    view_->setSkin(skin_.skin());
    Collection starter = loadLevels(bundledCollectionPath("starter"), {}, none).value();
    starter.file = "starter";
    session_.open(std::move(starter), 0);
    session_.replayer().setSpeed(settings_.replaySpeed());
    view_->setFocus();
}

// The widgets refer to members, which would otherwise go first.
PlayerWindow::~PlayerWindow() {
    session_.savePosition();
    delete takeCentralWidget();
}

std::unique_ptr<ProgressStore> PlayerWindow::openStore() {
    Result<std::unique_ptr<ProgressStore>> store = ProgressStore::open(ProgressStore::defaultPath());
    if (store)
        return std::move(*store);
    storeWarning_ = new MessageBar;
    storeWarning_->setObjectName("storeWarning");
    storeWarning_->warn(qformat("{}: {}. You can play, but nothing is saved.", store.error().place.file,
                                store.error().message));
    return ProgressStore::inMemory();
}

void PlayerWindow::layOut(const PlayerCommands& commands) {
    QHBoxLayout* middle = rowOf({levelBrowser_, view_, skinGallery_});
    middle->setStretchFactor(view_, 1);
    for (QWidget* panel : std::initializer_list<QWidget*>{levelBrowser_, skinGallery_}) {
        panel->setFixedWidth(320);
        panel->hide();
    }
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeLevelBar(session_, commands));
    if (storeWarning_ != nullptr)
        column->addWidget(storeWarning_);
    column->addWidget(messages_);
    column->addLayout(middle, 1);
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
        messages_->warn(MessageBar::describe(cause) + ". The last good skin stays.");
        reloadMessage_ = messages_->text();
    });
    connect(skinGallery_, &SkinGallery::chosen, this,
            [this](const QString& path) { report(openSkin(settings_.recall(Settings::List::Skins, path))); });
    connect(skinGallery_, &SkinGallery::done, view_, qOverload<>(&QWidget::setFocus));
}

void PlayerWindow::connectSession() {
    connect(&session_, &Session::trouble, messages_, qOverload<const Diagnostic&>(&MessageBar::warn));
    connect(&session_, &Session::levelChanged, this, [this] {
        setWindowTitle(literalTitle(singleLine(session_.level().title.left(100))) + " - SknKit");
        if (collection_) {
            collection_->level = session_.level().number;
            settings_.remember(Settings::List::Collections, *collection_);
        }
    });
    connect(&session_.replayer(), &Replayer::stateChanged, this, [this] {
        const Replayer& replayer = session_.replayer();
        view_->setMoveDuration(replayer.isActive() ? std::min(1000 / replayer.speed(), 300)
                                                   : BoardView::usualMoveMs);
    });
    connect(levelBrowser_, &LevelBrowser::collectionChosen, this, [this](const QString& path) {
        report(openLevels(settings_.recall(Settings::List::Collections, path)));
    });
    connect(levelBrowser_, &LevelBrowser::done, view_, qOverload<>(&QWidget::setFocus));
}

void PlayerWindow::report(const Status& status) {
    if (!status)
        messages_->warn(status.error());
}

void PlayerWindow::resume(Settings::List list) {
    const std::vector<Source> recent = settings_.recent(list);
    if (list == Settings::List::Collections)
        collection_ = {session_.collection().file};
    if (!recent.empty())
        report(list == Settings::List::Skins ? openSkin(recent.front()) : openLevels(recent.front()));
}

Status PlayerWindow::openLevels(const Source& source) {
    Diagnostics diagnostics;
    SKN_TRY(collection, loadLevels(source.path, source.options.encoding, diagnostics));
    messages_->hide();
    messages_->warn(diagnostics);
    collection_ = source.path == "-" ? std::nullopt : std::optional(source);
    session_.open(std::move(collection), source.level - 1);
    return {};
}

Status PlayerWindow::openSkin(const Source& source) {
    Diagnostics diagnostics;
    SKN_CHECK(skin_.open(source, diagnostics));
    messages_->warn(diagnostics);
    settings_.remember(Settings::List::Skins, {skin_.loaded().path, source.options});
    return {};
}

void PlayerWindow::openFile(const QString& path) {
    if (namesSkin(path, {}))
        report(openSkin(settings_.recall(Settings::List::Skins, path)));
    else
        report(openLevels(settings_.recall(Settings::List::Collections, path)));
}

void PlayerWindow::paste(const QString& text) {
    report(looksLikeMoves(text.toStdString()) ? session_.pasteMoves(text) : pasteLevels(text));
}

// Kept as a file, named by its content, so that the level is still there next time.
Status PlayerWindow::pasteLevels(const QString& text) {
    const QByteArray bytes = text.toUtf8();
    Diagnostics diagnostics;
    Result<Collection> collection = parseLevels(bytes, "UTF-8", {}, diagnostics);
    if (!collection)
        return collection.error().code == Code::NoLevels
                   ? fail(Code::NoLevels, {}, "the clipboard holds neither a level nor moves")
                   : Failure(collection.error());
    const Level first = collection->levels.front();
    Status kept;
    if (collection->levels.size() > 1 || first.board != session_.level().board) {
        collection->file =
            qformat("{}/pasted/Pasted {}.sok", userDataFolder(),
                    QString(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(8)));
        kept = replaceFile(collection->file, bytes);
        collection_ = kept ? std::optional(Source{collection->file, {"UTF-8"}}) : std::nullopt;
        session_.open(std::move(*collection), 0);
    }
    if (!first.saves.empty() && first.board == session_.level().board)
        session_.takeUp(first.saves.front());
    messages_->warn(diagnostics);
    return kept;
}

void PlayerWindow::exportPicture(const QString& path) {
    const std::optional<PictureType> type = pictureTypeOf(path);
    if (!type) {
        messages_->warn("A picture's name must end in .png, .jpg, .webp, .bmp or .svg.");
        return;
    }
    const Board& board = session_.field().game().board();
    const Skin& skin = skin_.skin();
    const TileSet tiles(skin, tileSizeToFit(skin, board, {8000, 8000}).boundedTo(skin.tileSize));
    const Status written =
        PictureWriter(*type, Claim::over(path))
            .write(path, {{board, view_->stage().pose}, tiles}, session_.level().title, {path});
    if (written)
        messages_->inform("Exported to " + path);
    report(written);
}

void PlayerWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space)
        winCard_->advance();
    else if (event->key() == Qt::Key_Escape && view_->hasFocus())
        messages_->hide();
    else if (event->key() == Qt::Key_Escape)
        view_->setFocus();
    else
        QMainWindow::keyPressEvent(event);
}

void PlayerWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFilesOf(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void PlayerWindow::dropEvent(QDropEvent* event) {
    for (const QString& path : localFilesOf(*event->mimeData()))
        openFile(path);
}

void PlayerWindow::closeEvent(QCloseEvent* /*event*/) {
    session_.savePosition();
    settings_.setPlayerGeometry(saveGeometry());
    settings_.setReplaySpeed(session_.replayer().speed());
}

} // namespace skn
