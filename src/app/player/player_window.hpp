#pragma once

#include "app/board/board_view.hpp"
#include "app/player/level_browser.hpp"
#include "app/player/player_commands.hpp"
#include "app/player/skin_gallery.hpp"
#include "app/player/win_card.hpp"
#include "app/widgets/message_bar.hpp"

#include <QMainWindow>

namespace skn {

/// The game. It opens files and puts the parts together; the rules of play are in Session.
class PlayerWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Opens with the starter levels and the default skin.
    PlayerWindow();
    ~PlayerWindow() override;
    Q_DISABLE_COPY_MOVE(PlayerWindow)

    /// Goes back to the last collection or skin. If that is gone, it says so and stays with what it has.
    void resume(Settings::List list);
    Status openLevels(const Source& source);
    Status openSkin(const Source& source);
    /// A skin or levels, told by content. These three show their errors in the window.
    void openFile(const QString& path);
    void paste(const QString& text);
    void exportPicture(const QString& path);

    Session& session() { return session_; }
    Settings& settings() { return settings_; }
    LiveSkin& skin() { return skin_; }
    BoardView& view() { return *view_; }
    MessageBar& messages() { return *messages_; }
    WinCard& winCard() { return *winCard_; }
    LevelBrowser& levelBrowser() { return *levelBrowser_; }
    SkinGallery& skinGallery() { return *skinGallery_; }

Q_SIGNALS:
    /// The path is empty for a new skin.
    void studioWanted(const QString& skinPath);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    std::unique_ptr<ProgressStore> openStore();
    void layOut(const PlayerCommands& commands);
    void connectSkin();
    void connectSession();
    Status pasteLevels(const QString& text);
    void report(const Status& status);

    Settings settings_;
    /// Only there if progress cannot be saved. It has a bar of its own, so that no other message replaces it.
    MessageBar* storeWarning_ = nullptr;
    MessageBar* messages_;
    Session session_;
    LiveSkin skin_;
    BoardView* view_;
    WinCard* winCard_;
    LevelBrowser* levelBrowser_;
    SkinGallery* skinGallery_;
    /// Set once a collection has been opened that is worth coming back to.
    std::optional<Source> collection_;
    QString reloadMessage_;
};

} // namespace skn
