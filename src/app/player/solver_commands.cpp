#include "app/player/solver_commands.hpp"

#include "app/player/status_bars.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/layouts.hpp"
#include "app/widgets/plain_text.hpp"

namespace skn {

void addSolverCommands(QMenu* menu, SolverHelp& help, PlayerCommands& commands) {
    commands.hint =
        addCommand(menu, "hint", i18n("&Hint, or play the hint"), {Qt::Key_F3}, [&help] { help.hint(); });
    commands.wayBack = addCommand(menu, "lastSolvable", i18n("Go &back to where it can be solved"),
                                  {Qt::SHIFT | Qt::Key_F3}, [&help] { help.goBack(); });
    addCommand(menu, "solve", i18n("&Solve from here"), {Qt::Key_F6}, [&help] { help.solve(); });
    addCommand(menu, "optimizeMoves", i18n("Optimize for &moves"), {Qt::Key_F7},
               [&help] { help.optimize(Metric::Moves); });
    addCommand(menu, "optimizePushes", i18n("Optimize for &pushes"), {Qt::SHIFT | Qt::Key_F7},
               [&help] { help.optimize(Metric::Pushes); });
    commands.cancelSolver = addCommand(menu, "cancelSolver", i18n("&Cancel the solver"), {Qt::Key_F8},
                                       [&help] { help.cancel(); });
    const auto enable = [&help, wayBack = commands.wayBack, cancel = commands.cancelSolver] {
        wayBack->setEnabled(help.offersWayBack());
        cancel->setEnabled(!help.text().isEmpty());
    };
    QObject::connect(&help, &SolverHelp::changed, menu, enable);
    enable();
}

QWidget* makeSolverBar(SolverHelp& help, const PlayerCommands& commands) {
    QLabel* text = plainLabel();
    text->setObjectName("solverText");
    text->setWordWrap(true);
    QToolButton* back = buttonFor(commands.wayBack, i18n("Go back there"));
    QHBoxLayout* row = rowOf({text, back, buttonFor(commands.cancelSolver, i18n("Cancel"))});
    row->setStretchFactor(text, 1);
    QWidget* bar = barOf(row);
    bar->hide();
    QObject::connect(&help, &SolverHelp::changed, bar, [=, &help] {
        text->setText(help.text());
        back->setVisible(help.offersWayBack());
        commands.cancelSolver->setIconText(help.isBusy() ? i18n("Cancel") : i18n("Dismiss"));
        bar->setVisible(!help.text().isEmpty());
    });
    return bar;
}

} // namespace skn
