#include "app/player/line_commands.hpp"

#include "app/player/player_window.hpp"
#include "app/player/scores/imports_dialog.hpp"
#include "app/player/scores/score_text.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/file_choice.hpp"

namespace skn {
namespace {

void listSolutions(QMenu* menu, Session& session) {
    menu->clear();
    for (const SavedLine& solution : session.solutions())
        addCommand(menu, "solution", qformat("{}: {}", solution.moves.name, scoreText(solution.moves.score)),
                   {}, [&session, solution] { session.watch(solution); });
    if (menu->isEmpty())
        menu->addAction(i18n("None is known yet"))->setEnabled(false);
}

void saveSnapshot(PlayerWindow& window) {
    Session& session = window.session();
    session.replayer().setRunning(false);
    const Game game = session.unturnedGame();
    if (game.history().empty()) {
        window.messages().showBriefly(i18n("Make a move first: Restart leads back to the start."));
        return;
    }
    if (const auto name = askForLineName(window, i18n("Save a snapshot"),
                                         qformat(line_names::snapshotAtMove, game.played()))) {
        const SavedLine line = snapshotOf(game, *name);
        // Where the solver helped, the store would not let this name replace an automatic one.
        session.keep(line);
        session.rename(line, *name);
        window.messages().showBriefly(i18n("The snapshot is saved."));
    }
}

void returnToNewest(PlayerWindow& window, bool (*isWanted)(const SavedLine&), const QString& ifNone) {
    Session& session = window.session();
    const SavedLine now = snapshotOf(session.unturnedGame());
    for (const ListedLine& listed : session.allLines()) {
        // Passing over the branch in play makes the key go back and forth between two lines.
        if (isWanted(listed.line) && !(isBranch(listed.line) && listed.line.isSameAs(now))) {
            session.takeUp(listed.line);
            return;
        }
    }
    window.messages().showBriefly(ifNone);
}

void toggleReverse(PlayerWindow& window) {
    Session& session = window.session();
    const bool wanted = !session.replayer().ownGame().reverse();
    if (wanted && !ReverseGame(session.level().board).isPlayable())
        window.messages().showBriefly(i18n("This level cannot be played in reverse."));
    else
        session.setReverse(wanted);
}

} // namespace

void addReplayCommands(QMenu* menu, PlayerWindow& window, PlayerCommands& commands) {
    Session& session = window.session();
    Replayer& replayer = session.replayer();
    addCommand(menu, "replay", i18n("&Watch the first solution"), {Qt::Key_F5}, [&session, &window] {
        if (const std::vector<SavedLine> solutions = session.solutions(); !solutions.empty())
            session.watch(solutions.front());
        else
            window.messages().showBriefly(i18n("No solution of this level is known yet."));
    });
    QMenu* choices = menu->addMenu(i18n("Watch a &solution"));
    QObject::connect(choices, &QMenu::aboutToShow, choices,
                     [choices, &session] { listSolutions(choices, session); });
    commands.pauseReplay = addCommand(menu, "pause", i18n("&Pause or go on"), {Qt::Key_P},
                                      [&replayer] { replayer.setRunning(!replayer.isRunning()); });
    addCommand(menu, "faster", i18n("&Faster"), {Qt::Key_Period},
               [&replayer] { replayer.setSpeed(replayer.speed() * 3 / 2 + 1); });
    addCommand(menu, "slower", i18n("S&lower"), {Qt::Key_Comma},
               [&replayer] { replayer.setSpeed(replayer.speed() * 2 / 3); });
    commands.takeOver = addCommand(menu, "takeOver", i18n("Play &on from here"), {Qt::Key_T, Qt::Key_Insert},
                                   [&session] { session.takeOver(); });
    commands.leaveReplay = addCommand(menu, "leaveReplay", i18n("&Back to my game"), {Qt::Key_Escape},
                                      [&replayer] { replayer.stop(); });
    // Outside a replay, Esc belongs to the board and the panels.
    const auto enable = [&replayer, commands] {
        for (QAction* action : {commands.pauseReplay, commands.takeOver, commands.leaveReplay})
            action->setEnabled(replayer.isActive());
    };
    QObject::connect(&replayer, &Replayer::stateChanged, menu, enable);
    enable();
}

void addSnapshotCommands(QMenu* menu, PlayerWindow& window, PlayerCommands& commands) {
    commands.saveSnapshot = addCommand(menu, "saveSnapshot", i18n("Save a s&napshot..."),
                                       {Qt::CTRL | Qt::Key_S}, [&window] { saveSnapshot(window); });
    addCommand(menu, "lastSnapshot", i18n("Return &to the last snapshot"), {Qt::Key_F9}, [&window] {
        returnToNewest(window, isNamedSnapshot, i18n("There is no snapshot to return to."));
    });
    addCommand(menu, "lastBranch", i18n("Return to the last &branch"), {Qt::SHIFT | Qt::Key_F9},
               [&window] { returnToNewest(window, isBranch, i18n("There is no branch to return to.")); });
    commands.reverse = addCommand(menu, "reverse", i18n("Play &in reverse, or forwards"),
                                  {Qt::CTRL | Qt::Key_B}, [&window] { toggleReverse(window); });
}

void addExchangeCommands(QMenu* menu, PlayerWindow& window, PlayerCommands& commands) {
    commands.importLines = addCommand(menu, "importSolutions", i18n("&Import solutions..."), {}, [&window] {
        const QString path =
            askForFile(window, FileKind::Solutions, i18n("Import solutions"), levelFileFilter());
        if (const std::optional<Whose> whose = path.isEmpty() ? std::nullopt : askWhose(window, path))
            window.solutionFiles().importFrom(
                path, window.settings().recall(Settings::List::Collections, path).levelOptions(), *whose);
    });
    addCommand(menu, "imports", i18n("I&mports so far..."), {},
               [&window] { showImports(window, window.session()); });
    const auto exporter = [&window](void (SolutionFiles::*write)(const QString&)) {
        return [&window, write] {
            const QString path =
                askForSavePath(window.messages(), FileKind::Solutions, i18n("Export solutions"),
                               "solutions.sok", {"sok", "xsb", "txt"});
            if (!path.isEmpty())
                (window.solutionFiles().*write)(path);
        };
    };
    commands.exportLevel = addCommand(menu, "exportLevelSolutions", i18n("E&xport this level's solutions..."),
                                      {}, exporter(&SolutionFiles::exportLevelTo));
    addCommand(menu, "exportAllSolutions", i18n("Export &all solutions..."), {},
               exporter(&SolutionFiles::exportAllTo));
}

} // namespace skn
