#include "app/player/status_bars.hpp"

#include "app/player/scores/score_text.hpp"
#include "app/widgets/actions.hpp"
#include "app/widgets/floating_cards.hpp"
#include "app/widgets/layouts.hpp"
#include "app/widgets/plain_text.hpp"
#include "app/widgets/wrapping_row.hpp"
#include "game/library/own_collections.hpp"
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
    QStringList parts{singleLine(shownCollectionTitle(displayTitle(session.collection()))),
                      i18n("level {} of {}", session.index() + 1, session.collection().levels.size())};
    if (!session.level().author.isEmpty())
        parts << singleLine(session.level().author);
    if (const std::optional<int> par = session.par())
        parts << i18np("par %n push", "par %n pushes", *par);
    else if (const std::optional<Bests> known = session.scores().known)
        parts << i18n("best known {}", shortScoreText(known->byMoves.score));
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
    if (!commands.deadlockWarning->isChecked() || session.field().stuckBoxes().empty())
        return {};
    return session.field().isLostFromTheStart()
               ? i18n("This level cannot be solved: a box is stuck from the start.")
               : i18n("A box is stuck.") + keyHint(*commands.undo, QT_TR_NOOP("{} undoes."));
}

QString remarkText(Session& session, const PlayerCommands& commands) {
    const std::optional<Destination>& destination = session.field().destination();
    if (!destination)
        return session.isResumed() ? i18n("Resumed a saved position.") +
                                         keyHint(*commands.restart, QT_TR_NOOP("{} restarts."))
                                   : QString();
    return (destination->boxes.empty() ? i18n("No box can get there.")
                                       : i18np("%n box can get there. Click it to bring it there.",
                                               "%n boxes can get there. Click one to bring it there.",
                                               std::ssize(destination->boxes))) +
           (destination->isComplete ? QString() : ' ' + i18n("Only the nearest ones were tried."));
}

/// `otherWidth` is wanted for all that is no button.
QWidget* barOf(QBoxLayout* row, int otherWidth) {
    auto* bar = new QWidget;
    row->setContentsMargins(10, 6, 10, 6);
    bar->setLayout(row);
    bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    bar->setMinimumWidth(560);
    dropCaptionsWhenNarrow(*bar, bar->findChildren<QToolButton*>(), otherWidth);
    return bar;
}

QVBoxLayout* twoLines(QLabel* upper, QLabel* lower) {
    auto* lines = new QVBoxLayout;
    lines->setSpacing(0);
    lines->addWidget(upper);
    lines->addWidget(lower);
    return lines;
}

} // namespace

QWidget* makeLevelBar(Session& session, const PlayerCommands& commands) {
    QLabel* title = plainLabel({}, "title");
    QLabel* details = plainLabel({}, "soft");
    title->setObjectName("levelTitle");
    QHBoxLayout* row =
        rowOf({buttonFor(commands.home, i18n("Library")), buttonFor(commands.levels, i18n("Levels")),
               iconButtonFor(commands.previousLevel), iconButtonFor(commands.nextLevel),
               buttonFor(commands.lines, i18n("Solutions")), iconButtonFor(commands.notes),
               buttonFor(commands.skins, i18n("Skins"))});
    row->insertSpacing(4, 8);
    row->insertLayout(5, twoLines(title, details), 1);
    QObject::connect(&session, &Session::progressChanged, title, [=, &session] {
        title->setText(singleLine(shownLevelTitle(session.level()).left(200)));
        details->setText(levelDetails(session));
    });
    return barOf(row, 400);
}

QWidget* makePositionCard(Session& session, const PlayerCommands& commands) {
    QLabel* alarm = plainLabel({}, "alarm");
    QLabel* remark = plainLabel();
    alarm->setObjectName("alarm");
    remark->setObjectName("remark");
    QWidget* card = cardOf(twoLines(alarm, remark));
    card->setAttribute(Qt::WA_TransparentForMouseEvents);
    const auto refresh = [=, &session] {
        alarm->setText(alarmText(session, commands));
        remark->setText(remarkText(session, commands));
        for (QLabel* label : {alarm, remark}) {
            label->setWordWrap(true);
            label->setHidden(label->text().isEmpty());
        }
        card->setHidden(alarm->isHidden() && remark->isHidden());
    };
    QObject::connect(&session, &Session::progressChanged, card, refresh);
    for (const auto signal : {&Playfield::changed, &Playfield::blamed, &Playfield::selectionChanged})
        QObject::connect(&session.field(), signal, card, refresh);
    QObject::connect(commands.deadlockWarning, &QAction::triggered, card, refresh);
    return card;
}

QWidget* makeHistoryBar(Session& session, const PlayerCommands& commands) {
    QSlider* slider = barSlider(QT_TR_NOOP("History"));
    QLabel* counts = plainLabel({}, "heading");
    QLabel* bests = plainLabel({}, "soft");
    QLabel* runs = plainLabel({}, "soft");
    runs->setObjectName("runs");
    counts->setObjectName("counts");
    bests->setObjectName("bests");
    // Wide enough not to move the slider under the mouse as the counts grow.
    counts->setMinimumWidth(counts->fontMetrics().horizontalAdvance(scoreText({8888, 8888}) + "  "));
    counts->setAlignment(Qt::AlignCenter);
    runs->setAlignment(Qt::AlignCenter);
    bests->setMinimumHeight(2 * bests->fontMetrics().lineSpacing() + 2);
    QHBoxLayout* row = rowOf({buttonFor(commands.undo, i18n("Undo")), buttonFor(commands.redo, i18n("Redo")),
                              buttonFor(commands.restart, i18n("Restart")),
                              buttonFor(commands.hint, i18n("Hint")), slider, bests});
    row->setStretchFactor(slider, 1);
    row->insertLayout(5, twoLines(counts, runs));
    row->insertSpacing(6, 8);

    Playfield& field = session.field();
    const auto showBests = [bests, &session] { bests->setText(bestsText(session.bests())); };
    QObject::connect(&session, &Session::progressChanged, bests, showBests);
    QObject::connect(slider, &QSlider::valueChanged, &field, &Playfield::seek);
    const auto showCounts = [=, &field] {
        const Game& game = field.game();
        const QSignalBlocker quiet(slider);
        slider->setRange(0, static_cast<int>(game.history().size()));
        slider->setValue(game.played());
        counts->setText(scoreText(game.score(), game.reverse().has_value()));
        runs->setVisible(commands.pushRuns->isChecked() && !game.reverse());
        if (runs->isHidden())
            return;
        const PushRuns counted = pushRunsOf(game.playedMoves());
        //: Box lines, box changes and pushing sessions.
        runs->setText(i18n("Lines {}, changes {}, sessions {}", counted.boxLines, counted.boxChanges,
                           counted.sessions));
    };
    QObject::connect(&field, &Playfield::changed, slider, showCounts);
    QObject::connect(commands.pushRuns, &QAction::triggered, slider, showCounts);
    return barOf(row, 520);
}

QWidget* makeReverseCard(Playfield& field, const PlayerCommands& commands) {
    QLabel* text =
        plainLabel(i18n("In reverse: pull the boxes to the dashed squares, or to a snapshot. Shift walks "
                        "without pulling. Until the first pull, a click makes the man jump."));
    text->setWordWrap(true);
    QHBoxLayout* row = rowOf({text, buttonFor(commands.reverse, i18n("Play forwards"))});
    row->setStretchFactor(text, 1);
    QWidget* bar = cardOf(row);
    QObject::connect(&field, &Playfield::loaded, bar, [bar, &field] {
        bar->setVisible(field.game().reverse() && field.mode() == Playfield::Mode::Play);
    });
    return bar;
}

QWidget* makeReplayCard(Replayer& replayer, const PlayerCommands& commands) {
    QSlider* speed = barSlider(QT_TR_NOOP("Replay speed"));
    speed->setRange(1, 60);
    speed->setFixedWidth(110);
    QLabel* state = plainLabel();
    auto* parts = new WrappingRow(WrappingRow::SpareRoom::AfterFirst);
    parts->addRow(rowOf({iconButtonFor(commands.pauseReplay), speed, state}));
    parts->addRow(rowOf({buttonFor(commands.takeOver, i18n("Play on from here")),
                         buttonFor(commands.leaveReplay, i18n("Back to my game"))}));
    auto* column = new QVBoxLayout;
    column->addLayout(parts);
    QWidget* bar = cardOf(column);
    bar->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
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
