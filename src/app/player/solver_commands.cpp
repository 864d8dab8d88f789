#include "app/player/solver_commands.hpp"

#include "app/player/player_window.hpp"
#include "app/player/scores/score_text.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/floating_cards.hpp"
#include "app/widgets/layouts.hpp"
#include "app/widgets/plain_text.hpp"

namespace skn {

namespace {

bool optimizerIsFree(PlayerWindow& window) {
    if (window.optimizer().isBusy())
        window.messages().showBriefly(
            i18n("The optimizer is still at work. Stop it first, in the Solver menu."));
    return !window.optimizer().isBusy();
}

void optimizeSomePushes(PlayerWindow& window) {
    Session& session = window.session();
    session.replayer().setRunning(false);
    const std::optional<SavedLine> solution = window.solverHelp().solutionToOptimize(Metric::Moves);
    if (!solution) {
        window.messages().showBriefly(i18n("There is no solution to optimize yet."));
        return;
    }
    const int pushes = solution->moves.score.pushes;
    const int watched = session.replayer().isActive() ? session.field().game().score().pushes : 0;
    if (const auto order = askHowToOptimize(
            window, i18n("Optimize some pushes"),
            i18n("The solution has {}. Its moves before and after these pushes stay as they are.",
                 scoreText(solution->moves.score)),
            PushRange{watched < pushes ? watched + 1 : 1, pushes}, pushes))
        window.optimizer().start(*solution, *order);
}

void optimizeCollection(PlayerWindow& window) {
    if (const auto order = askHowToOptimize(window, i18n("Optimize the collection"),
                                            i18n("For each level it takes your best solution, or else the "
                                                 "best one known. What it finds is kept beside that.")))
        window.optimizer().startOnCollection(*order);
}

} // namespace

void addSolverCommands(QMenu* menu, PlayerWindow& window, PlayerCommands& commands) {
    SolverHelp& help = window.solverHelp();
    commands.hint =
        addCommand(menu, "hint", i18n("&Hint, or play the hint"), {Qt::Key_F3}, [&help] { help.hint(); });
    commands.wayBack = addCommand(menu, "lastSolvable", i18n("Go &back to where it can be solved"),
                                  {Qt::SHIFT | Qt::Key_F3}, [&help] { help.goBack(); });
    addCommand(menu, "solve", i18n("&Solve from here"), {Qt::Key_F6}, [&help] { help.solve(); });
    addCommand(menu, "optimizeMoves", i18n("Optimize for &moves"), {Qt::Key_F7},
               [&help] { help.optimize(Metric::Moves); });
    addCommand(menu, "optimizePushes", i18n("Optimize for &pushes"), {Qt::SHIFT | Qt::Key_F7},
               [&help] { help.optimize(Metric::Pushes); });
    addCommand(menu, "optimizeRange", i18n("Optimize s&ome pushes..."), {Qt::CTRL | Qt::Key_F7}, [&window] {
        if (optimizerIsFree(window))
            optimizeSomePushes(window);
    });
    addCommand(menu, "optimizeCollection", i18n("Optimize the co&llection..."), {}, [&window] {
        if (optimizerIsFree(window))
            optimizeCollection(window);
    });
    addCommand(menu, "stopOptimizer", i18n("S&top optimizing in the background"), {},
               [&window] { window.optimizer().stop(); });
    commands.cancelSolver = addCommand(menu, "cancelSolver", i18n("&Cancel the solver"), {Qt::Key_F8},
                                       [&help] { help.cancel(); });
    const auto enable = [&help, wayBack = commands.wayBack, cancel = commands.cancelSolver] {
        wayBack->setEnabled(help.offersWayBack());
        cancel->setEnabled(!help.text().isEmpty());
    };
    QObject::connect(&help, &SolverHelp::changed, menu, enable);
    enable();
}

QWidget* makeSolverCard(SolverHelp& help, const PlayerCommands& commands) {
    QLabel* text = plainLabel();
    text->setObjectName("solverText");
    text->setWordWrap(true);
    QToolButton* back = buttonFor(commands.wayBack, i18n("Go back there"));
    QHBoxLayout* row = rowOf({text, back, buttonFor(commands.cancelSolver, i18n("Cancel"))});
    row->setStretchFactor(text, 1);
    QWidget* bar = cardOf(row);
    // Its buttons stay where they are while the count of positions grows.
    bar->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QObject::connect(&help, &SolverHelp::changed, bar, [=, &help] {
        text->setText(help.text());
        back->setVisible(help.offersWayBack());
        commands.cancelSolver->setIconText(help.isBusy() ? i18n("Cancel") : i18n("Dismiss"));
        bar->setVisible(!help.text().isEmpty());
    });
    return bar;
}

} // namespace skn
