#include "app/player/status_bars.hpp"

#include "app/player/score_text.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/layouts.hpp"
#include "app/widgets/plain_text.hpp"
#include "game/par.hpp"
#include "io/text.hpp"
#include "levels/level_files.hpp"

#include <QSlider>

namespace skn {
namespace {

QSlider* barSlider(const char* name) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name);
    slider->setAccessibleName(name);
    slider->setFocusPolicy(Qt::NoFocus);
    return slider;
}

QString levelDetails(const Session& session) {
    QStringList parts{singleLine(displayTitle(session.collection())),
                      qformat("level {} of {}", session.index() + 1, session.collection().levels.size())};
    if (!session.level().author.isEmpty())
        parts << singleLine(session.level().author);
    if (const std::optional<int> par = parOf(session.level()))
        parts << "par " + counted(*par, "push");
    if (session.level().board.isOpen())
        parts << "open at the edge";
    if (session.isSolved(session.level()))
        parts << "✓ solved";
    return parts.join("  ·  ");
}

QString bestsText(const std::optional<Bests>& bests) {
    if (!bests)
        return {};
    // Each pair is one solution's: the fewest moves and the fewest pushes may not be had together.
    const Score byMoves = bests->byMoves.score;
    const Score byPushes = bests->byPushes.score;
    if (byMoves == byPushes)
        return "Best: " + scoreText(byMoves);
    return qformat("Best by moves: {}\nBest by pushes: {}", scoreText(byMoves), scoreText(byPushes));
}

/// " Home restarts.", with the key that the player has chosen; empty if there is none.
QString keyHint(const QAction& action, const char* does) {
    return action.shortcut().isEmpty()
               ? QString()
               : qformat(" {} {}.", action.shortcut().toString(QKeySequence::NativeText), does);
}

QString alarmText(Session& session, const PlayerCommands& commands) {
    if (!session.field().game().isPlayable())
        return qformat("Cannot be won: {}", fmt::join(session.level().problems(), "; "));
    if (commands.deadlockWarning->isChecked() && !session.field().stuckBoxes().empty())
        return "A box is stuck." + keyHint(*commands.undo, "undoes");
    return {};
}

} // namespace

QWidget* barOf(QBoxLayout* layout) {
    auto* bar = new QWidget;
    layout->setContentsMargins(10, 6, 10, 6);
    bar->setLayout(layout);
    bar->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return bar;
}

QWidget* makeLevelBar(Session& session, const PlayerCommands& commands) {
    QLabel* title = plainLabel({}, "title");
    QLabel* details = plainLabel({}, "soft");
    QLabel* alarm = plainLabel({}, "alarm");
    QLabel* resumed = plainLabel({}, "heading");
    resumed->setObjectName("resumed");
    title->setObjectName("levelTitle");
    alarm->setObjectName("alarm");
    auto* text = new QVBoxLayout;
    text->setSpacing(0);
    text->addWidget(title);
    text->addWidget(details);
    QHBoxLayout* row =
        rowOf({buttonFor(commands.levels, "Levels"), buttonFor(commands.previousLevel, "◀"),
               buttonFor(commands.nextLevel, "▶"), resumed, alarm, buttonFor(commands.lines, "Solutions"),
               buttonFor(commands.notes, "Notes"), buttonFor(commands.skins, "Skins")});
    row->insertSpacing(3, 8);
    row->insertLayout(4, text, 1);

    const auto showLevel = [=, &session] {
        title->setText(singleLine(session.level().title.left(200)));
        details->setText(levelDetails(session));
    };
    const auto showAlarm = [=, &session] {
        alarm->setText(alarmText(session, commands));
        resumed->setText(session.isResumed()
                             ? "Resumed a saved position." + keyHint(*commands.restart, "restarts")
                             : QString());
    };
    QObject::connect(&session, &Session::progressChanged, title, showLevel);
    QObject::connect(&session, &Session::progressChanged, alarm, showAlarm);
    QObject::connect(&session.field(), &Playfield::changed, alarm, showAlarm);
    QObject::connect(&session.field(), &Playfield::blamed, alarm, showAlarm);
    QObject::connect(commands.deadlockWarning, &QAction::triggered, alarm, showAlarm);
    return barOf(row);
}

QWidget* makeHistoryBar(Session& session, const PlayerCommands& commands) {
    QSlider* slider = barSlider("History");
    QLabel* counts = plainLabel({}, "heading");
    QLabel* bests = plainLabel({}, "soft");
    counts->setObjectName("counts");
    bests->setObjectName("bests");
    // Wide enough not to move the slider under the mouse as the counts grow.
    counts->setMinimumWidth(counts->fontMetrics().horizontalAdvance("8888 moves, 8888 pushes  "));
    counts->setAlignment(Qt::AlignCenter);
    QHBoxLayout* row = rowOf({buttonFor(commands.undo, "Undo"), buttonFor(commands.redo, "Redo"),
                              buttonFor(commands.restart, "Restart"), buttonFor(commands.hint, "Hint"),
                              slider, counts, bests});
    row->setStretchFactor(slider, 1);

    Playfield& field = session.field();
    const auto showBests = [bests, &session] { bests->setText(bestsText(session.bests())); };
    QObject::connect(&session, &Session::progressChanged, bests, showBests);
    QObject::connect(slider, &QSlider::valueChanged, &field, &Playfield::seek);
    QObject::connect(&field, &Playfield::changed, slider, [slider, counts, &field] {
        const Game& game = field.game();
        const QSignalBlocker quiet(slider);
        slider->setRange(0, static_cast<int>(game.history().size()));
        slider->setValue(game.played());
        counts->setText(scoreText(game.score(), game.reverse().has_value()));
    });
    return barOf(row);
}

QWidget* makeReverseBar(Playfield& field, const PlayerCommands& commands) {
    QLabel* text =
        plainLabel("In reverse: pull the boxes to the dashed squares, or to a snapshot. Shift walks "
                   "without pulling. Until the first pull, a click makes the man jump.");
    text->setWordWrap(true);
    QHBoxLayout* row = rowOf({text, buttonFor(commands.reverse, "Play forwards")});
    row->setStretchFactor(text, 1);
    QWidget* bar = barOf(row);
    bar->hide();
    QObject::connect(&field, &Playfield::loaded, bar, [bar, &field] {
        bar->setVisible(field.game().reverse() && field.mode() == Playfield::Mode::Play);
    });
    return bar;
}

QWidget* makeReplayBar(Replayer& replayer, const PlayerCommands& commands) {
    QSlider* speed = barSlider("Replay speed");
    speed->setRange(1, 60);
    speed->setFixedWidth(160);
    QLabel* state = plainLabel();
    QWidget* bar = barOf(rowOf({buttonFor(commands.pauseReplay, "Pause or go on"), speed, state, nullptr,
                                buttonFor(commands.takeOver, "Play on from here"),
                                buttonFor(commands.leaveReplay, "Back to my game")}));
    bar->hide();
    QObject::connect(speed, &QSlider::valueChanged, &replayer, &Replayer::setSpeed);
    QObject::connect(&replayer, &Replayer::stateChanged, bar, [=, &replayer] {
        const QSignalBlocker quiet(speed);
        speed->setValue(replayer.speed());
        state->setText(qformat("{} at {} a second", replayer.isRunning() ? "Replaying" : "Paused",
                               counted(replayer.speed(), "move")));
        bar->setVisible(replayer.isActive());
    });
    return bar;
}

} // namespace skn
