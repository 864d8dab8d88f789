#include "app/player/status_bars.hpp"

#include "app/player/score_text.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/layouts.hpp"
#include "app/widgets/plain_text.hpp"
#include "io/text.hpp"
#include "levels/level_files.hpp"

#include <QSlider>

namespace skn {
namespace {

QSlider* barSlider(const char* name) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name);
    slider->setAccessibleName(translated(name));
    slider->setFocusPolicy(Qt::NoFocus);
    return slider;
}

QString levelDetails(const Session& session) {
    QStringList parts{singleLine(displayTitle(session.collection())),
                      i18n("level {} of {}", session.index() + 1, session.collection().levels.size())};
    if (!session.level().author.isEmpty())
        parts << singleLine(session.level().author);
    if (const std::optional<int> par = session.par())
        parts << i18np("par %n push", "par %n pushes", *par);
    if (session.level().board.isOpen())
        parts << i18n("open at the edge");
    if (session.isSolved(session.level()))
        parts << i18n("✓ solved");
    return parts.join("  ·  ");
}

QString bestsText(const std::optional<Bests>& bests) {
    if (!bests)
        return {};
    // Each pair is one solution's: the fewest moves and the fewest pushes may not be had together.
    const Score byMoves = bests->byMoves.score;
    const Score byPushes = bests->byPushes.score;
    if (byMoves == byPushes)
        return i18n("Best: {}", scoreText(byMoves));
    return i18n("Best by moves: {}\nBest by pushes: {}", scoreText(byMoves), scoreText(byPushes));
}

/// " Home restarts.", with the key that the player has chosen; empty if there is none.
QString keyHint(const QAction& action, Phrase<QString> hint) {
    return action.shortcut().isEmpty()
               ? QString()
               : ' ' + i18n(hint, action.shortcut().toString(QKeySequence::NativeText));
}

QString alarmText(Session& session, const PlayerCommands& commands) {
    if (!session.field().game().isPlayable())
        return i18n("Cannot be won: {}", whyUnplayable(session.level()));
    if (commands.deadlockWarning->isChecked() && !session.field().stuckBoxes().empty())
        return i18n("A box is stuck.") + keyHint(*commands.undo, QT_TR_NOOP("{} undoes."));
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
    QHBoxLayout* row = rowOf(
        {buttonFor(commands.levels, i18n("Levels")), buttonFor(commands.previousLevel, "◀"),
         buttonFor(commands.nextLevel, "▶"), resumed, alarm, buttonFor(commands.lines, i18n("Solutions")),
         buttonFor(commands.notes, i18n("Notes")), buttonFor(commands.skins, i18n("Skins"))});
    row->insertSpacing(3, 8);
    row->insertLayout(4, text, 1);

    const auto showLevel = [=, &session] {
        title->setText(singleLine(session.level().title.left(200)));
        details->setText(levelDetails(session));
    };
    const auto showAlarm = [=, &session] {
        alarm->setText(alarmText(session, commands));
        resumed->setText(session.isResumed() ? i18n("Resumed a saved position.") +
                                                   keyHint(*commands.restart, QT_TR_NOOP("{} restarts."))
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
    QSlider* slider = barSlider(QT_TR_NOOP("History"));
    QLabel* counts = plainLabel({}, "heading");
    QLabel* bests = plainLabel({}, "soft");
    counts->setObjectName("counts");
    bests->setObjectName("bests");
    // Wide enough not to move the slider under the mouse as the counts grow.
    counts->setMinimumWidth(counts->fontMetrics().horizontalAdvance(scoreText({8888, 8888}) + "  "));
    counts->setAlignment(Qt::AlignCenter);
    QHBoxLayout* row = rowOf({buttonFor(commands.undo, i18n("Undo")), buttonFor(commands.redo, i18n("Redo")),
                              buttonFor(commands.restart, i18n("Restart")),
                              buttonFor(commands.hint, i18n("Hint")), slider, counts, bests});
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
        plainLabel(i18n("In reverse: pull the boxes to the dashed squares, or to a snapshot. Shift walks "
                        "without pulling. Until the first pull, a click makes the man jump."));
    text->setWordWrap(true);
    QHBoxLayout* row = rowOf({text, buttonFor(commands.reverse, i18n("Play forwards"))});
    row->setStretchFactor(text, 1);
    QWidget* bar = barOf(row);
    bar->hide();
    QObject::connect(&field, &Playfield::loaded, bar, [bar, &field] {
        bar->setVisible(field.game().reverse() && field.mode() == Playfield::Mode::Play);
    });
    return bar;
}

QWidget* makeReplayBar(Replayer& replayer, const PlayerCommands& commands) {
    QSlider* speed = barSlider(QT_TR_NOOP("Replay speed"));
    speed->setRange(1, 60);
    speed->setFixedWidth(160);
    QLabel* state = plainLabel();
    QWidget* bar = barOf(rowOf({buttonFor(commands.pauseReplay, i18n("Pause or go on")), speed, state,
                                nullptr, buttonFor(commands.takeOver, i18n("Play on from here")),
                                buttonFor(commands.leaveReplay, i18n("Back to my game"))}));
    bar->hide();
    QObject::connect(speed, &QSlider::valueChanged, &replayer, &Replayer::setSpeed);
    QObject::connect(&replayer, &Replayer::stateChanged, bar, [=, &replayer] {
        const QSignalBlocker quiet(speed);
        speed->setValue(replayer.speed());
        state->setText(
            replayer.isRunning()
                ? i18np("Replaying at %n move a second", "Replaying at %n moves a second", replayer.speed())
                : i18np("Paused at %n move a second", "Paused at %n moves a second", replayer.speed()));
        bar->setVisible(replayer.isActive());
    });
    return bar;
}

} // namespace skn
