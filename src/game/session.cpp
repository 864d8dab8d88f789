#include "game/session.hpp"

#include "game/level_figures.hpp"
#include <algorithm>

namespace skn {
namespace {

Game readyToPlay(Game game) {
    if (game.isWon())
        game.seek(0);
    return game;
}

} // namespace

Session::Session(const QString& progressPath) : progress_(progressPath) {
    readTimer_.setSingleShot(true);
    readTimer_.setInterval(250);
    connect(&readTimer_, &QTimer::timeout, this, [this] {
        readProgress();
        if (readTimer_.isActive())
            return;
        // A position that comes late must not replace what the player has begun.
        if (!touched_ && !replayer_.isActive())
            resumePosition();
        Q_EMIT progressChanged();
    });
    saveTimer_.setSingleShot(true);
    saveTimer_.setInterval(400);
    connect(&saveTimer_, &QTimer::timeout, this, &Session::savePosition);
    connect(&field_, &Playfield::changed, this, [this] {
        resumed_ = false;
        if (field_.mode() == Playfield::Mode::Play) {
            touched_ = true;
            unsaved_ = true;
            saveTimer_.start();
        }
    });
    connect(&field_, &Playfield::won, this, &Session::recordWin);
    connect(&field_, &Playfield::pulled, this, &Session::lookForMeeting);
    connect(&field_, &Playfield::branched, this,
            [this](const Game& old, int fork) { keepBranch(old.oriented(orientation_.inverse()), fork); });
    connect(this, &Session::progressChanged, this, &Session::linesChanged);
}

Session::~Session() {
    blockSignals(true);
    savePosition();
}

void Session::open(Collection collection, int index) {
    leaveLevel();
    collection_ = std::make_shared<Collection>(std::move(collection));
    index_ = std::clamp(index, 0, static_cast<int>(collection_->levels.size()) - 1);
    solvedMarksRead_ = progress_.readSolved();
    Q_EMIT collectionChanged();
    loadLevel();
}

void Session::goTo(int index) {
    if (index < 0 || index >= std::ssize(collection_->levels) || index == index_)
        return;
    leaveLevel();
    index_ = index;
    loadLevel();
}

void Session::leaveLevel() {
    replayer_.stop();
    savePosition();
}

std::optional<int> Session::par() const {
    const std::optional<int> noted = parOf(level());
    if (noted && refutesPar(parVerdict_, *noted))
        return provedParOf(parVerdict_);
    const std::optional<Bests> best = bests();
    return noted && best && best->byPushes.score.pushes < *noted ? std::nullopt : noted;
}

void Session::checkPar(const Verdict& verdict) {
    const std::optional<int> before = par();
    parVerdict_ = verdict;
    if (par() != before)
        Q_EMIT progressChanged();
}

void Session::loadLevel() {
    parVerdict_ = {};
    readProgress();
    resumePosition();
    Q_EMIT levelChanged();
    Q_EMIT progressChanged();
}

void Session::readProgress() {
    solvedMarksRead_ = solvedMarksRead_ || progress_.readSolved();
    if (solvedMarksRead_ && progress_.readLevel(level().board))
        readTimer_.stop();
    else
        readTimer_.start();
}

void Session::rereadProgress() {
    solvedMarksRead_ = false;
    readProgress();
    Q_EMIT progressChanged();
}

void Session::resumePosition() {
    otherWay_.reset();
    field_.load(readyToPlay(lines().position()).oriented(orientation_));
    resumed_ = field_.game().played() > 0;
    begunUnread_ = readTimer_.isActive();
    // Only looking at a level must not overwrite what another window stores for it.
    unsaved_ = false;
    touched_ = false;
}

std::optional<int> Session::unsolvedLevel(int direction) const {
    const int count = static_cast<int>(collection_->levels.size());
    for (int distance = 1; distance < count; ++distance)
        if (const int index = (index_ + direction * distance + count) % count;
            !isSolved(collection_->levels[index]))
            return index;
    return std::nullopt;
}

void Session::setOrientation(Orientation orientation) {
    const Orientation back = std::exchange(orientation_, orientation).inverse();
    const auto turned = [&](const Game& game) { return game.oriented(back).oriented(orientation); };
    if (replayer_.isActive())
        replayer_.setOwnGame(turned(replayer_.ownGame()));
    field_.load(turned(field_.game()), field_.mode());
}

void Session::keep(const Level& anyLevel, const SavedLine& line) {
    progress_.add(anyLevel, line);
    Q_EMIT progressChanged();
}

void Session::rename(const SavedLine& line, const QString& name) {
    progress_.rename(level().board, line, name);
    Q_EMIT linesChanged();
}

void Session::remove(const SavedLine& line) {
    progress_.remove(level().board, line);
    Q_EMIT progressChanged();
}

void Session::watch(const SavedLine& line, int from) {
    Game game = gameOfLine(level().board, line);
    game.seek(from);
    savePosition();
    replayer_.start(game.oriented(orientation_));
}

void Session::takeOver() {
    if (replayer_.isActive())
        replaceGame(unturnedGame());
}

void Session::takeUp(const SavedLine& line) {
    replaceGame(readyToPlay(gameOfLine(level().board, line)));
}

void Session::replaceGame(const Game& game) {
    setReverse(game.reverse().has_value());
    const Game old = unturnedGame();
    const Moves& before = old.history();
    const bool sameStart = !game.reverse() || game.reverse()->landing() == old.reverse()->landing();
    const auto fork = sameStart ? std::ranges::mismatch(before, game.history()).in1 : before.begin();
    if (fork != before.end())
        keepBranch(old, static_cast<int>(fork - before.begin()));
    field_.load(game.oriented(orientation_));
}

void Session::keepBranch(const Game& old, int fork) {
    lines().keepBranch(old, fork);
    Q_EMIT linesChanged();
}

void Session::setReverse(bool reverse) {
    replayer_.stop();
    if (reverse == field_.game().reverse().has_value())
        return;
    savePosition();
    const std::optional<Game> waiting = std::exchange(otherWay_, unturnedGame());
    field_.load((waiting ? *waiting : lines().reversePosition()).oriented(orientation_));
}

void Session::lookForMeeting() {
    if (const std::optional<Game> solution = lines().meeting(*unturnedGame().reverse(), otherWay_.value())) {
        replaceGame(*solution);
        recordWin();
        Q_EMIT met();
    }
}

void Session::savePosition() {
    if (!std::exchange(unsaved_, false))
        return;
    const Game game = replayer_.ownGame().oriented(orientation_.inverse());
    // The player has not chosen to give up a position that was never shown.
    if (!game.reverse() && !game.history().empty() && std::exchange(begunUnread_, false))
        progress_.keepPositionAsBranch(level(), game.history());
    lines().savePosition(game);
    Q_EMIT linesChanged();
}

void Session::recordWin() {
    // Another window may have set a record meanwhile. If that cannot be read, none is claimed.
    readProgress();
    const bool isBest = progress_.add(level(), solutionOf(unturnedGame()));
    savePosition();
    Q_EMIT progressChanged();
    Q_EMIT solved(field_.game().score(), isBest && !readTimer_.isActive());
}

} // namespace skn
