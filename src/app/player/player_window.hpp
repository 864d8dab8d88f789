#pragma once

#include "app/board/board_view.hpp"
#include "app/player/home/home_view.hpp"
#include "app/player/home/level_maker.hpp"
#include "app/player/key_bindings.hpp"
#include "app/player/level_browser.hpp"
#include "app/player/lost_box_marker.hpp"
#include "app/player/par_check.hpp"
#include "app/player/player_commands.hpp"
#include "app/player/scores/background_optimizer.hpp"
#include "app/player/scores/lines_panel.hpp"
#include "app/player/scores/solution_files.hpp"
#include "app/player/side_panels.hpp"
#include "app/player/skin_gallery.hpp"
#include "app/player/solver_help.hpp"
#include "app/player/win_card.hpp"
#include "app/widgets/file_watcher.hpp"
#include "app/widgets/message_bar.hpp"
#include "app/widgets/picture_scanner.hpp"

#include <QMainWindow>
#include <QStackedWidget>

#include <map>

namespace skn {

/// The game. It opens files and puts the parts together; the rules of play are in Session.
class PlayerWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Loads nothing, so that nothing is loaded in vain. Open what is wanted, then resume(), then show it.
    PlayerWindow();
    ~PlayerWindow() override;
    Q_DISABLE_COPY_MOVE(PlayerWindow)

    /// Fills in what has not been opened: the last levels and skin, or if those are gone, the bundled ones.
    void resume();
    /// Also adds them to the library. A folder or a zip of several collections shows that instead.
    Status openLevels(const Source& source);
    void addToLibrary(const QStringList& paths);
    Status openSkin(const Source& source);
    /// A skin or levels, told by content. These show their errors in the window.
    void openFile(const QString& path);
    void openFiles(const QStringList& paths);
    void paste(const QString& text);
    void paste(const QMimeData* data);
    PictureScanner& scanner() { return scanner_; }
    void exportPicture(const QString& path);
    /// Asks how to read the file that was last opened or refused, and reads it again. `ask` is one of those
    /// in reading_help.hpp.
    void readAgain(Settings::List list, bool (*ask)(QWidget&, Source&));
    /// Gives the view the speed of the replay, or else that of the settings.
    void applySpeed();

    bool isAtHome() const { return pages_->currentWidget() == home_; }
    void showHome();
    /// The first time ever, it also shows how to play.
    void showBoard();
    void showWelcome();
    void start(HomeModel::Start start);
    void dismissMessages();
    /// Emits editorWanted(), if the levels have a file.
    void editLevel();

    KeyBindings& keys() { return keys_; }
    Session& session() { return session_; }
    SolverHelp& solverHelp() { return solverHelp_; }
    const LostBoxMarker& lostBoxMarker() const { return lostBoxMarker_; }
    Settings& settings() { return settings_; }
    LiveSkin& skin() { return skin_; }
    BoardView& view() { return *view_; }
    MessageBar& messages() { return *messages_; }
    WinCard& winCard() { return *winCard_; }
    HomeView& home() { return *home_; }
    LiveLibrary& library() { return library_; }
    const LevelMaker& levelMaker() const { return levelMaker_; }
    BackgroundOptimizer& optimizer() { return optimizer_; }
    SidePanels& sidePanels() { return sidePanels_; }
    LevelBrowser& levelBrowser() { return *levelBrowser_; }
    LinesPanel& linesPanel() { return *linesPanel_; }
    SolutionFiles& solutionFiles() { return solutionFiles_; }
    SkinGallery& skinGallery() { return *skinGallery_; }

Q_SIGNALS:
    /// The path is empty for a new skin.
    void studioWanted(const QString& skinPath);
    /// The path may be the name of a bundled collection. Levels count from 1.
    void editorWanted(const QString& levelsPath, int levelNumber);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void open(Settings::List list, const Source& source);
    void refuse(Settings::List list, const Source& source, const Diagnostic& cause);
    void resume(Settings::List list);
    void connectKeys();
    void connectProgress();
    void layOut(const PlayerCommands& commands);
    QWidget* makeBoardPage(const PlayerCommands& commands);
    void connectLibrary();
    void openShelf(const Shelf& shelf);
    Status playLevels(const Source& source);
    void showTitle();
    void connectSkin();
    void connectSession();
    void watchLevels();
    void reloadLevels();
    void pasteLevels(const QString& text, const QString& legend);
    void playScan(const QImage& picture, const Scan& scan, const QString& name);
    void takeLookOf(const QImage& picture, const Scan& scan);
    void report(const Status& status);

    Settings settings_;
    KeyBindings keys_{settings_};
    /// Says that progress cannot be saved. It has a bar of its own, so that no other message replaces it.
    MessageBar* storeWarning_;
    MessageBar* messages_;
    MessageBar* optimizerStatus_;
    Session session_;
    SolverHelp solverHelp_{session_};
    LostBoxMarker lostBoxMarker_{session_.field()};
    ParCheck parCheck_{session_};
    SolutionFiles solutionFiles_{session_, *messages_};
    PictureScanner scanner_{*messages_};
    BackgroundOptimizer optimizer_{session_, *optimizerStatus_};
    DifficultyFinder difficultyFinder_{session_};
    LevelMaker levelMaker_{*messages_};
    LiveLibrary library_{settings_};
    SidePanels sidePanels_{*this};
    FileWatcher levelsWatcher_;
    LiveSkin skin_;
    BoardView* view_;
    WinCard* winCard_;
    LevelBrowser* levelBrowser_;
    LinesPanel* linesPanel_;
    SkinGallery* skinGallery_;
    HomeView* home_;
    QWidget* welcome_;
    QStackedWidget* pages_;
    /// Set once a collection has been opened that is worth coming back to.
    std::optional<Source> collection_;
    /// The files that readAgain() is about.
    std::map<Settings::List, Source> lastTried_;
    QString reloadMessage_;
};

} // namespace skn
