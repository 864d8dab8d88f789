#include "app/player/player_commands.hpp"

#include "app/player/file_dialogs.hpp"
#include "app/player/keys_dialog.hpp"
#include "app/player/line_commands.hpp"
#include "app/player/player_window.hpp"
#include "app/player/solver_commands.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/file_choice.hpp"
#include "app/widgets/key_help.hpp"
#include "app/widgets/site_publisher.hpp"

#include <QActionGroup>
#include <QClipboard>
#include <QCursor>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenuBar>

#include <list>

namespace skn {
namespace {

constexpr std::array<KeyHelp, 8> playerGestures{{
    {"Walk to a square", "Click it"},
    {"Push a box to a square", "Drag it there, or click it and then a marker"},
    {"In reverse, walk without pulling", "Shift and a direction"},
    {"In reverse, jump before the first pull", "Click a square"},
    {"Go through the history", "The wheel, or the slider"},
    {"Zoom", "Ctrl+wheel"},
    {"Look around when zoomed", "Drag with the right button"},
    {"Open a level or a skin", "Drop its file on the window"},
}};

void showPlayerKeys(PlayerWindow& window) {
    // The menus list their own keys. Those of the board are the player's choice too, so they are looked up.
    std::vector<KeyHelp> help;
    std::list<QByteArray> texts;
    for (const Binding& binding : window.keys().all()) {
        QStringList keys;
        for (const Key key : binding.keys)
            if (binding.command == nullptr || key.byPlace)
                keys << key.label();
        if (!keys.isEmpty())
            help.push_back({texts.emplace_back(binding.label.toUtf8()).constData(),
                            texts.emplace_back(keys.join("  or  ").toUtf8()).constData()});
    }
    help.insert(help.end(), playerGestures.begin(), playerGestures.end());
    showKeyHelp(window, help);
}

class PlayerMenus {
public:
    explicit PlayerMenus(PlayerWindow& window)
        : window_(window), session_(window.session()), field_(session_.field()) {}

    PlayerCommands build() && {
        QMenuBar* bar = window_.menuBar();
        addFileMenu(bar->addMenu("&File"));
        addMovesMenu(bar->addMenu("&Moves"));
        addLevelMenu(bar->addMenu("&Level"));
        addReplayMenu(bar->addMenu("&Replay"));
        addSolverCommands(bar->addMenu("&Solver"), window_.solverHelp(), commands_);
        addViewMenu(bar->addMenu("&View"));
        QMenu* help = bar->addMenu("&Help");
        addCommand(help, "help", "&Keys", {Qt::Key_F1}, [&window = window_] { showPlayerKeys(window); });
        addCommand(help, "changeKeys", "&Change the keys...", {Qt::Key_F2},
                   [&window = window_] { showKeysDialog(window, window.keys()); });
        return commands_;
    }

private:
    void addFileMenu(QMenu* menu) {
        const auto opener = [&window = window_](const char* title, const QString& filter) {
            return [&window, title, filter] {
                if (const QString path = QFileDialog::getOpenFileName(&window, title, {}, filter);
                    !path.isEmpty())
                    window.openFile(path);
            };
        };
        addCommand(menu, "openLevels", "&Open levels...", {Qt::CTRL | Qt::Key_O},
                   opener("Open levels", levelFileFilter()));
        addCommand(menu, "openSkin", "Open a &skin...", {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
                   opener("Open a skin", skinFileFilter()));
        addCommand(menu, "levelEncoding", "Encoding of the &levels...", {},
                   [&window = window_] { window.chooseEncoding(Settings::List::Collections); });
        addCommand(menu, "skinEncoding", "Encoding of the s&kin...", {},
                   [&window = window_] { window.chooseEncoding(Settings::List::Skins); });
        addCommand(menu, "export", "&Export as a picture...", {Qt::CTRL | Qt::Key_E}, [&window = window_] {
            if (const QString path =
                    QFileDialog::getSaveFileName(&window, "Export the position", "position.png",
                                                 "Pictures (*.png *.jpg *.webp *.bmp *.svg)");
                !path.isEmpty())
                window.exportPicture(path);
        });
        auto* publisher = new SitePublisher(window_, window_.messages());
        addCommand(menu, "site", "Publish as a &web site...", {}, [publisher, &window = window_] {
            const Collection& collection = window.session().collection();
            publisher->publish(collection, window.skin().skin(),
                               window.skin().loaded().files() << collection.file);
        });
        menu->addSeparator();
        addExchangeCommands(menu, window_, commands_);
        menu->addSeparator();
        addCommand(menu, "editLevel", "E&dit this level", {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                   [&window = window_] { window.editLevel(); });
        addCommand(menu, "studio", "Edit this skin in the S&tudio", {Qt::CTRL | Qt::Key_T},
                   [&window = window_] { Q_EMIT window.studioWanted(window.skin().loaded().path); });
        addCommand(menu, "newSkin", "Make a &new skin in the Studio", {},
                   [&window = window_] { Q_EMIT window.studioWanted({}); });
        menu->addSeparator();
        addCommand(menu, "quit", "&Quit", {Qt::CTRL | Qt::Key_Q}, [&window = window_] { window.close(); });
    }

    void addMovesMenu(QMenu* menu) {
        const auto seek = [&field = field_](int (*place)(const Game&)) {
            return [&field, place] { field.seek(place(field.game())); };
        };
        commands_.undo = addCommand(menu, "undo", "&Undo a move", {Qt::Key_Backspace, Qt::CTRL | Qt::Key_Z},
                                    seek([](const Game& game) { return game.beforeLastGesture(); }));
        addCommand(menu, "undoPush", "Undo a &push", {Qt::SHIFT | Qt::Key_Backspace},
                   seek([](const Game& game) { return game.beforeLastPush(); }));
        commands_.redo =
            addCommand(menu, "redo", "&Redo a move", {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                       seek([](const Game& game) { return game.afterNextGesture(); }));
        addCommand(menu, "redoPush", "Redo a pus&h", {Qt::CTRL | Qt::SHIFT | Qt::Key_Y},
                   seek([](const Game& game) { return game.afterNextPush(); }));
        commands_.restart = addCommand(menu, "restart", "Re&start the level", {Qt::Key_Home},
                                       seek([](const Game&) { return 0; }));
        addCommand(menu, "redoAll", "Redo &all", {Qt::Key_End},
                   seek([](const Game& game) { return static_cast<int>(game.history().size()); }));
        menu->addSeparator();
        addSnapshotCommands(menu, window_, commands_);
        menu->addSeparator();
        addCommand(menu, "copy", "&Copy the level and moves", {Qt::CTRL | Qt::Key_C},
                   [&session = session_] { QGuiApplication::clipboard()->setText(session.levelAsText()); });
        addCommand(menu, "copyMoves", "Copy the &moves only", {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
                   [&session = session_] { QGuiApplication::clipboard()->setText(session.movesAsText()); });
        addCommand(menu, "paste", "Paste a le&vel or moves", {Qt::CTRL | Qt::Key_V},
                   [&window = window_] { window.paste(QGuiApplication::clipboard()->text()); });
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
                    window.messages().inform("Every other level here is solved.");
            };
        };
        commands_.nextLevel = addCommand(menu, "next", "&Next level", {Qt::Key_PageDown}, go(1));
        commands_.previousLevel = addCommand(menu, "previous", "&Previous level", {Qt::Key_PageUp}, go(-1));
        addCommand(menu, "nextUnsolved", "Next &unsolved level", {Qt::SHIFT | Qt::Key_PageDown},
                   goUnsolved(1));
        addCommand(menu, "previousUnsolved", "Previous un&solved level", {Qt::SHIFT | Qt::Key_PageUp},
                   goUnsolved(-1));
        commands_.notes = addCommand(menu, "notes", "Notes and &licence", {Qt::CTRL | Qt::Key_I},
                                     [&window = window_] { showNotes(window, window.session()); });
        commands_.levels =
            addPanelSwitch(menu, "levels", "&Browse levels", Qt::CTRL | Qt::Key_L, window_.levelBrowser());
        addCommand(menu, "findLevel", "&Find a level", {Qt::CTRL | Qt::Key_F},
                   [&browser = window_.levelBrowser(), toggle = commands_.levels] {
                       if (browser.isHidden())
                           toggle->trigger();
                       browser.focusSearch();
                   });
    }

    void addReplayMenu(QMenu* menu) {
        commands_.lines = addPanelSwitch(menu, "lines", "Solutions &and snapshots", Qt::CTRL | Qt::Key_J,
                                         window_.linesPanel());
        addReplayCommands(menu, window_, commands_);
    }

    void addViewMenu(QMenu* menu) {
        BoardView& view = window_.view();
        commands_.skins =
            addPanelSwitch(menu, "skins", "&Skins", Qt::CTRL | Qt::Key_K, window_.skinGallery());
        menu->addSeparator();
        addCommand(menu, "rotate", "&Rotate", {Qt::CTRL | Qt::Key_R},
                   [&session = session_] { session.setOrientation(session.orientation().turned()); });
        addCommand(menu, "mirror", "&Mirror", {Qt::CTRL | Qt::Key_M},
                   [&session = session_] { session.setOrientation(session.orientation().flipped()); });
        addCommand(menu, "upright", "&Upright again", {Qt::CTRL | Qt::Key_U},
                   [&session = session_] { session.setOrientation({}); });
        const auto zoom = [&view](double factor) {
            return [&view, factor] {
                view.zoomBy(factor, view.underMouse()
                                        ? std::optional<QPointF>(view.mapFromGlobal(QCursor::pos()))
                                        : std::nullopt);
            };
        };
        addCommand(menu, "zoomIn", "Zoom &in", {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
                   zoom(1.4));
        addCommand(menu, "zoomOut", "Zoom &out", {Qt::CTRL | Qt::Key_Minus}, zoom(1 / 1.4));
        addCommand(menu, "fit", "&Fit the window", {Qt::CTRL | Qt::Key_0}, [&view] { view.zoomBy(0); });
        addCommand(menu, "fullScreen", "Fu&ll screen", {Qt::Key_F11}, [&window = window_] {
            window.setWindowState(window.windowState() ^ Qt::WindowFullScreen);
        });
        menu->addSeparator();
        using enum Settings::Switch;
        addSwitch(menu, "animation", "&Animation", Animation, [&view](bool on) { view.setAnimated(on); });
        addSpeeds(menu->addMenu("S&peed of moves"));
        commands_.deadlockWarning = addSwitch(menu, "deadlocks", "&Deadlock warning", DeadlockWarning,
                                              [&view](bool on) { view.setShowsDeadlocks(on); });
        addSwitch(menu, "autoAdvance", "&Go on after a win", AutoAdvance,
                  [&card = window_.winCard()](bool on) { card.setAdvancesByItself(on); });
    }

    void addSpeeds(QMenu* menu) {
        struct Speed {
            const char* name;
            const char* text;
            int milliseconds;
        };
        constexpr int usual = BoardView::usualMoveMs;
        auto* group = new QActionGroup(menu);
        for (const Speed speed : {Speed{"slowMoves", "&Slow moves", usual * 2},
                                  {"normalMoves", "&Normal moves", usual},
                                  {"fastMoves", "&Fast moves", usual / 2},
                                  {"veryFastMoves", "&Very fast moves", usual / 4}}) {
            QAction* action =
                group->addAction(addCommand(menu, speed.name, speed.text, {}, [&window = window_, speed] {
                    window.settings().setMoveMilliseconds(speed.milliseconds);
                    window.applySpeed();
                }));
            action->setCheckable(true);
            action->setChecked(window_.settings().moveMilliseconds().value_or(usual) == speed.milliseconds);
        }
    }

    QAction* addSwitch(QMenu* menu, const char* name, const QString& text, Settings::Switch which,
                       const std::function<void(bool)>& apply) {
        Settings& settings = window_.settings();
        QAction* action = addCommand(menu, name, text, {}, [] {});
        action->setCheckable(true);
        action->setChecked(settings.isOn(which));
        apply(action->isChecked());
        QObject::connect(action, &QAction::toggled, menu, [&settings, which, apply](bool on) {
            settings.setOn(which, on);
            apply(on);
        });
        return action;
    }

    QAction* addPanelSwitch(QMenu* menu, const char* name, const QString& text, QKeyCombination key,
                            QWidget& panel) {
        QAction* action = addCommand(menu, name, text, {key}, [&panel, &view = window_.view()] {
            panel.setVisible(panel.isHidden());
            (panel.isHidden() ? view : panel).setFocus();
        });
        action->setCheckable(true);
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
