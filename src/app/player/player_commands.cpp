#include "app/player/player_commands.hpp"

#include "app/language.hpp"
#include "app/player/keys_dialog.hpp"
#include "app/player/line_commands.hpp"
#include "app/player/notes_dialog.hpp"
#include "app/player/option_commands.hpp"
#include "app/player/player_window.hpp"
#include "app/player/scores/score_table.hpp"
#include "app/player/solver_commands.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/file_choice.hpp"
#include "app/widgets/key_help.hpp"
#include "app/widgets/reading_help.hpp"
#include "app/widgets/site_publisher.hpp"

#include <QClipboard>
#include <QCursor>
#include <QGuiApplication>
#include <QMenuBar>

namespace skn {
namespace {

std::vector<KeyHelp> playerGestures() {
    return {
        {i18n("Walk to a square"), i18n("Click it")},
        {i18n("Push a box to a square"), i18n("Drag it there, or click it and then a marker")},
        {i18n("See which boxes can reach a square"),
         i18n("Click it with the right button, or point at it and add Shift")},
        {i18n("In reverse, walk without pulling"), i18n("Shift and a direction")},
        {i18n("In reverse, jump before the first pull"), i18n("Click a square")},
        {i18n("Go through the history"), i18n("The wheel, or the slider")},
        {i18n("Zoom"), i18n("Ctrl+wheel")},
        {i18n("Look around when zoomed"), i18n("Drag with the right button")},
        {i18n("Open a level or a skin"), i18n("Drop its file on the window")},
        {i18n("Gamepad: walk, go on, undo, redo, hint"), i18n("The pad or the left stick, A, B, X, Y")},
        {i18n("Gamepad: other levels, their list, the library"), i18n("The shoulders, Back, Start")},
        {i18n("Gamepad: restart, go back to where it can be solved"),
         i18n("The left trigger, the right trigger")},
    };
}

void showPlayerKeys(PlayerWindow& window) {
    // The menus list their own keys. Those of the board are the player's choice too, so they are looked up.
    std::vector<KeyHelp> help;
    for (const Binding& binding : window.keys().all()) {
        QStringList keys;
        for (const Key key : binding.keys)
            if (binding.command == nullptr || key.byPlace)
                keys << key.label();
        if (!keys.isEmpty())
            help.push_back({binding.label, anyKeyOf(keys)});
    }
    std::ranges::move(playerGestures(), std::back_inserter(help));
    showKeyHelp(window, help);
}

class PlayerMenus {
public:
    explicit PlayerMenus(PlayerWindow& window)
        : window_(window), session_(window.session()), field_(session_.field()) {}

    PlayerCommands build() && {
        QMenuBar* bar = window_.menuBar();
        addFileMenu(bar->addMenu(i18n("&File")));
        addLibraryMenu(bar->addMenu(i18n("Li&brary")));
        addMovesMenu(boardMenu(i18n("&Moves")));
        addLevelMenu(boardMenu(i18n("&Level")));
        addReplayMenu(boardMenu(i18n("&Replay")));
        addSolverCommands(boardMenu(i18n("&Solver")), window_, commands_);
        addViewMenu(boardMenu(i18n("&View")));
        addOptionCommands(bar->addMenu(i18n("&Options")), window_, commands_);
        addLanguageMenu(window_, window_.messages());
        QMenu* help = bar->addMenu(i18n("&Help"));
        addCommand(help, "howToPlay", i18n("&How to play"), {},
                   [&window = window_] { window.showWelcome(); });
        addCommand(help, "help", i18n("&Keys"), {Qt::Key_F1},
                   [&window = window_] { showPlayerKeys(window); });
        addCommand(help, "changeKeys", i18n("&Change the keys..."), {Qt::Key_F2},
                   [&window = window_] { showKeysDialog(window, window.keys()); });
        return commands_;
    }

private:
    /// Its commands act on the board, so they bring it up in place of the home view.
    QMenu* boardMenu(const QString& title) {
        QMenu* menu = window_.menuBar()->addMenu(title);
        QObject::connect(menu, &QMenu::triggered, &window_, &PlayerWindow::showBoard);
        return menu;
    }

    void addLibraryMenu(QMenu* menu) {
        PlayerWindow& window = window_;
        commands_.home =
            addCommand(menu, "home", i18n("&Show the library, or the board"), {Qt::CTRL | Qt::Key_H},
                       [&window] { window.isAtHome() ? window.showBoard() : window.showHome(); });
        addCommand(menu, "findLevel", i18n("&Find a level or a collection"), {Qt::CTRL | Qt::Key_F},
                   [&window] {
                       if (window.isAtHome()) {
                           window.home().focusSearch();
                       } else {
                           window.levelBrowser().show();
                           window.levelBrowser().focusSearch();
                       }
                   });
        addCommand(menu, "addLevels", i18n("&Add files..."), {},
                   [&window] { window.start(HomeModel::Start::Add); });
        addCommand(menu, "addFolder", i18n("Add a f&older..."), {}, [&window] {
            if (const QString folder = askForFolder(window, FileKind::Levels, i18n("Add a folder of levels"));
                !folder.isEmpty())
                window.addToLibrary({folder});
        });
        menu->addSeparator();
        addCommand(menu, "newLevel", i18n("A &new level"), {Qt::CTRL | Qt::Key_N},
                   [&window] { window.start(HomeModel::Start::NewLevel); });
        addCommand(menu, "daily", i18n("Level of the &day"), {Qt::CTRL | Qt::Key_D},
                   [&window] { window.start(HomeModel::Start::Daily); });
    }

    void addFileMenu(QMenu* menu) {
        const auto opener = [&window = window_](FileKind kind, const QString& title, const QString& filter) {
            return [&window, kind, title, filter] {
                if (const QString path = askForFile(window, kind, title, filter); !path.isEmpty())
                    window.openFile(path);
            };
        };
        addCommand(menu, "openLevels", i18n("&Open levels..."), {Qt::CTRL | Qt::Key_O},
                   opener(FileKind::Levels, i18n("Open levels"), levelOrPictureFilter()));
        addCommand(menu, "openSkin", i18n("Open a &skin..."), {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
                   opener(FileKind::Skins, i18n("Open a skin"), skinFileFilter()));
        addCommand(menu, "levelEncoding", i18n("Encoding of the &levels..."), {},
                   [&window = window_] { window.readAgain(Settings::List::Collections, askForEncoding); });
        addCommand(menu, "levelLegend", i18n("Legend for the levels' s&ymbols..."), {},
                   [&window = window_] { window.readAgain(Settings::List::Collections, askForLegend); });
        addCommand(menu, "skinEncoding", i18n("Encoding of the s&kin..."), {},
                   [&window = window_] { window.readAgain(Settings::List::Skins, askForEncoding); });
        addCommand(menu, "export", i18n("&Export as a picture..."), {Qt::CTRL | Qt::Key_E},
                   [&window = window_] {
                       if (const QString path = askForSavePath(window.messages(), FileKind::Pictures,
                                                               i18n("Export the position"), "position.png",
                                                               {"png", "jpg", "jpeg", "webp", "bmp", "svg"});
                           !path.isEmpty())
                           window.exportPicture(path);
                   });
        auto* publisher = new SitePublisher(window_, window_.messages());
        addCommand(menu, "site", i18n("Publish as a &web site..."), {}, [publisher, &window = window_] {
            // Copied, since the levels may be read again while a dialog is open.
            const Collection collection = window.session().collection();
            publisher->publish(collection, window.skin().loaded(), collection.file);
        });
        menu->addSeparator();
        addExchangeCommands(menu, window_, commands_);
        menu->addSeparator();
        addCommand(menu, "editLevel", i18n("E&dit this level"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                   [&window = window_] { window.editLevel(); });
        addCommand(menu, "studio", i18n("Edit this skin in the S&tudio"), {Qt::CTRL | Qt::Key_T},
                   [&window = window_] { Q_EMIT window.studioWanted(window.skin().loaded().path); });
        addCommand(menu, "newSkin", i18n("Make a &new skin in the Studio"), {},
                   [&window = window_] { Q_EMIT window.studioWanted({}); });
        menu->addSeparator();
        addCommand(menu, "quit", i18n("&Quit"), {Qt::CTRL | Qt::Key_Q},
                   [&window = window_] { window.close(); });
    }

    void addMovesMenu(QMenu* menu) {
        const auto seek = [&field = field_](int (*place)(const Game&)) {
            return [&field, place] { field.seek(place(field.game())); };
        };
        commands_.undo =
            addCommand(menu, "undo", i18n("&Undo a move"), {Qt::Key_Backspace, Qt::CTRL | Qt::Key_Z},
                       seek([](const Game& game) { return game.beforeLastGesture(); }));
        addCommand(menu, "undoPush", i18n("Undo a &push"), {Qt::SHIFT | Qt::Key_Backspace},
                   seek([](const Game& game) { return game.beforeLastPush(); }));
        commands_.redo = addCommand(menu, "redo", i18n("&Redo a move"),
                                    {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                                    seek([](const Game& game) { return game.afterNextGesture(); }));
        addCommand(menu, "redoPush", i18n("Redo a pus&h"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Y},
                   seek([](const Game& game) { return game.afterNextPush(); }));
        commands_.restart = addCommand(menu, "restart", i18n("Re&start the level"), {Qt::Key_Home},
                                       seek([](const Game&) { return 0; }));
        addCommand(menu, "redoAll", i18n("Redo &all"), {Qt::Key_End},
                   seek([](const Game& game) { return static_cast<int>(game.history().size()); }));
        menu->addSeparator();
        addSnapshotCommands(menu, window_, commands_);
        menu->addSeparator();
        addCommand(menu, "copy", i18n("&Copy the level and moves"), {Qt::CTRL | Qt::Key_C},
                   [&session = session_] { QGuiApplication::clipboard()->setText(session.levelAsText()); });
        addCommand(menu, "copyMoves", i18n("Copy the &moves only"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
                   [&session = session_] { QGuiApplication::clipboard()->setText(session.movesAsText()); });
        addCommand(menu, "paste", i18n("Paste a le&vel, its picture or moves"), {Qt::CTRL | Qt::Key_V},
                   [&window = window_] { window.paste(QGuiApplication::clipboard()->mimeData()); });
    }

    void addLevelMenu(QMenu* menu) {
        const auto go = [&session = session_](int by) {
            return [&session, by] { session.goTo(session.index() + by); };
        };
        const auto goUnsolved = [&session = session_, &window = window_](int direction) {
            return [&session, &window, direction] {
                if (const std::optional<int> index = session.unsolvedLevel(direction))
                    session.goTo(*index);
                else
                    window.messages().showBriefly(i18n("Every other level here is solved."));
            };
        };
        commands_.nextLevel = addCommand(menu, "next", i18n("&Next level"), {Qt::Key_PageDown}, go(1));
        commands_.previousLevel =
            addCommand(menu, "previous", i18n("&Previous level"), {Qt::Key_PageUp}, go(-1));
        addCommand(menu, "nextUnsolved", i18n("Next &unsolved level"), {Qt::SHIFT | Qt::Key_PageDown},
                   goUnsolved(1));
        addCommand(menu, "previousUnsolved", i18n("Previous un&solved level"), {Qt::SHIFT | Qt::Key_PageUp},
                   goUnsolved(-1));
        commands_.notes = addCommand(menu, "notes", i18n("Notes and &licence"), {Qt::CTRL | Qt::Key_I},
                                     [&window = window_] { showNotes(window, window.session()); });
        commands_.levels = addPanelSwitch(menu, "levels", i18n("&Browse levels"), Qt::CTRL | Qt::Key_L,
                                          window_.levelBrowser());
        commands_.scores =
            addCommand(menu, "scores", i18n("S&cores of the collection"), {Qt::CTRL | Qt::Key_G},
                       [&window = window_] { showScoreTable(window, window.session()); });
    }

    void addReplayMenu(QMenu* menu) {
        commands_.lines = addPanelSwitch(menu, "lines", i18n("Solutions &and snapshots"),
                                         Qt::CTRL | Qt::Key_J, window_.linesPanel());
        addReplayCommands(menu, window_, commands_);
    }

    void addViewMenu(QMenu* menu) {
        BoardView& view = window_.view();
        commands_.skins =
            addPanelSwitch(menu, "skins", i18n("&Skins"), Qt::CTRL | Qt::Key_K, window_.skinGallery());
        menu->addSeparator();
        addCommand(menu, "rotate", i18n("&Rotate"), {Qt::CTRL | Qt::Key_R},
                   [&session = session_] { session.setOrientation(session.orientation().turned()); });
        addCommand(menu, "mirror", i18n("&Mirror"), {Qt::CTRL | Qt::Key_M},
                   [&session = session_] { session.setOrientation(session.orientation().flipped()); });
        addCommand(menu, "upright", i18n("&Upright again"), {Qt::CTRL | Qt::Key_U},
                   [&session = session_] { session.setOrientation({}); });
        const auto zoom = [&view](double factor) {
            return [&view, factor] {
                view.zoomBy(factor, view.underMouse()
                                        ? std::optional<QPointF>(view.mapFromGlobal(QCursor::pos()))
                                        : std::nullopt);
            };
        };
        addCommand(menu, "zoomIn", i18n("Zoom &in"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
                   zoom(1.4));
        addCommand(menu, "zoomOut", i18n("Zoom &out"), {Qt::CTRL | Qt::Key_Minus}, zoom(1 / 1.4));
        addCommand(menu, "fit", i18n("&Fit the window"), {Qt::CTRL | Qt::Key_0}, [&view] { view.zoomBy(0); });
        addCommand(menu, "fullScreen", i18n("Fu&ll screen"), {Qt::Key_F11}, [&window = window_] {
            window.setWindowState(window.windowState() ^ Qt::WindowFullScreen);
        });
    }

    QAction* addPanelSwitch(QMenu* menu, const char* name, const QString& text, QKeyCombination key,
                            QWidget& panel) {
        QAction* action = addCommand(menu, name, text, {key}, [&panel, &view = window_.view()] {
            panel.setVisible(panel.isHidden());
            (panel.isHidden() ? view : panel).setFocus();
        });
        action->setCheckable(true);
        QObject::connect(&window_.sidePanels(), &SidePanels::changed, action,
                         [action, &panel] { action->setChecked(!panel.isHidden()); });
        return action;
    }

    PlayerWindow& window_;
    Session& session_;
    Playfield& field_;
    PlayerCommands commands_;
};

} // namespace

PlayerCommands buildPlayerMenus(PlayerWindow& window) {
    return PlayerMenus(window).build();
}

} // namespace skn
