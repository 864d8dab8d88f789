#include "app/player/player_commands.hpp"

#include "app/language.hpp"
#include "app/player/file_dialogs.hpp"
#include "app/player/keys_dialog.hpp"
#include "app/player/line_commands.hpp"
#include "app/player/player_window.hpp"
#include "app/player/solver_commands.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/file_choice.hpp"
#include "app/widgets/key_help.hpp"
#include "app/widgets/reading_help.hpp"
#include "app/widgets/site_publisher.hpp"

#include <QActionGroup>
#include <QClipboard>
#include <QCursor>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenuBar>

namespace skn {
namespace {

std::vector<KeyHelp> playerGestures() {
    return {
        {i18n("Walk to a square"), i18n("Click it")},
        {i18n("Push a box to a square"), i18n("Drag it there, or click it and then a marker")},
        {i18n("In reverse, walk without pulling"), i18n("Shift and a direction")},
        {i18n("In reverse, jump before the first pull"), i18n("Click a square")},
        {i18n("Go through the history"), i18n("The wheel, or the slider")},
        {i18n("Zoom"), i18n("Ctrl+wheel")},
        {i18n("Look around when zoomed"), i18n("Drag with the right button")},
        {i18n("Open a level or a skin"), i18n("Drop its file on the window")},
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
        addMovesMenu(bar->addMenu(i18n("&Moves")));
        addLevelMenu(bar->addMenu(i18n("&Level")));
        addReplayMenu(bar->addMenu(i18n("&Replay")));
        addSolverCommands(bar->addMenu(i18n("&Solver")), window_.solverHelp(), commands_);
        addViewMenu(bar->addMenu(i18n("&View")));
        addLanguageMenu(window_, window_.messages());
        QMenu* help = bar->addMenu(i18n("&Help"));
        addCommand(help, "help", i18n("&Keys"), {Qt::Key_F1},
                   [&window = window_] { showPlayerKeys(window); });
        addCommand(help, "changeKeys", i18n("&Change the keys..."), {Qt::Key_F2},
                   [&window = window_] { showKeysDialog(window, window.keys()); });
        return commands_;
    }

private:
    void addFileMenu(QMenu* menu) {
        const auto opener = [&window = window_](const QString& title, const QString& filter) {
            return [&window, title, filter] {
                if (const QString path = QFileDialog::getOpenFileName(&window, title, {}, filter);
                    !path.isEmpty())
                    window.openFile(path);
            };
        };
        addCommand(menu, "openLevels", i18n("&Open levels..."), {Qt::CTRL | Qt::Key_O},
                   opener(i18n("Open levels"), levelOrPictureFilter()));
        addCommand(menu, "openSkin", i18n("Open a &skin..."), {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
                   opener(i18n("Open a skin"), skinFileFilter()));
        addCommand(menu, "levelEncoding", i18n("Encoding of the &levels..."), {},
                   [&window = window_] { window.readAgain(Settings::List::Collections, askForEncoding); });
        addCommand(menu, "levelLegend", i18n("Legend for the levels' s&ymbols..."), {},
                   [&window = window_] { window.readAgain(Settings::List::Collections, askForLegend); });
        addCommand(menu, "skinEncoding", i18n("Encoding of the s&kin..."), {},
                   [&window = window_] { window.readAgain(Settings::List::Skins, askForEncoding); });
        addCommand(
            menu, "export", i18n("&Export as a picture..."), {Qt::CTRL | Qt::Key_E}, [&window = window_] {
                if (const QString path =
                        QFileDialog::getSaveFileName(&window, i18n("Export the position"), "position.png",
                                                     i18n("Pictures") + " (*.png *.jpg *.webp *.bmp *.svg)");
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
        addCommand(menu, "findLevel", i18n("&Find a level"), {Qt::CTRL | Qt::Key_F},
                   [&browser = window_.levelBrowser(), toggle = commands_.levels] {
                       if (browser.isHidden())
                           toggle->trigger();
                       browser.focusSearch();
                   });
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
        menu->addSeparator();
        using enum Settings::Switch;
        addSwitch(menu, "animation", i18n("&Animation"), Animation,
                  [&view](bool on) { view.setAnimated(on); });
        addSpeeds(menu->addMenu(i18n("S&peed of moves")));
        commands_.deadlockWarning = addSwitch(menu, "deadlocks", i18n("&Deadlock warning"), DeadlockWarning,
                                              [&view](bool on) { view.setShowsDeadlocks(on); });
        addSwitch(menu, "autoAdvance", i18n("&Go on after a win"), AutoAdvance,
                  [&card = window_.winCard()](bool on) { card.setAdvancesByItself(on); });
    }

    void addSpeeds(QMenu* menu) {
        struct Speed {
            const char* name;
            QString text;
            int milliseconds;
        };
        constexpr int usual = BoardView::usualMoveMs;
        auto* group = new QActionGroup(menu);
        for (const Speed& speed : {Speed{"slowMoves", i18n("&Slow moves"), usual * 2},
                                   {"normalMoves", i18n("&Normal moves"), usual},
                                   {"fastMoves", i18n("&Fast moves"), usual / 2},
                                   {"veryFastMoves", i18n("&Very fast moves"), usual / 4}}) {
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
