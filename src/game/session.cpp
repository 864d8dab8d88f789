#include "game/session.hpp"

#include "levels/move_text.hpp"
#include "levels/sok_writer.hpp"

#include <algorithm>

namespace skn {
namespace {

std::optional<SavedMoves> positionInFile(const Level& level) {
    const auto found = std::ranges::find_if(level.saves, [](const SavedMoves& save) {
        return save.allLegal && (!save.solves || save.played < save.score.moves);
    });
    return found == level.saves.end() ? std::nullopt : std::optional(*found);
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
}

Session::~Session() {
    blockSignals(true);
    savePosition();
}

void Session::open(Collection collection, int index) {
    replayer_.stop();
    savePosition();
    collection_ = std::move(collection);
    index_ = std::clamp(index, 0, static_cast<int>(collection_.levels.size()) - 1);
    solvedMarksRead_ = progress_.readSolved();
    Q_EMIT collectionChanged();
    loadLevel();
}

void Session::goTo(int index) {
    if (index < 0 || index >= std::ssize(collection_.levels) || index == index_)
        return;
    replayer_.stop();
    savePosition();
    index_ = index;
    loadLevel();
}

void Session::loadLevel() {
    fromSolver_.clear();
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

void Session::resumePosition() {
    std::optional<SavedMoves> position = progress_.of(level().board).position;
    if (!position)
        position = positionInFile(level());
    takeUp(position.value_or(SavedMoves()));
    resumed_ = field_.game().played() > 0;
    // Only looking at a level must not overwrite what another window stores for it.
    unsaved_ = false;
    touched_ = false;
}

std::optional<int> Session::unsolvedLevel(int direction) const {
    const int count = static_cast<int>(collection_.levels.size());
    for (int distance = 1; distance < count; ++distance)
        if (const int index = (index_ + direction * distance + count) % count;
            !isSolved(collection_.levels[index]))
            return index;
    return std::nullopt;
}

Game Session::gameOf(const SavedMoves& moves) const {
    return Game(level().board, moves.lurd, moves.played).oriented(orientation_);
}

Moves Session::unturned(std::span<const Move> moves) const {
    Moves own;
    std::ranges::transform(moves, std::back_inserter(own),
                           [this](Move move) { return orientation_.inverse().apply(move); });
    return own;
}

void Session::setOrientation(Orientation orientation) {
    const Orientation back = std::exchange(orientation_, orientation).inverse();
    const auto turned = [&](const Game& game) { return game.oriented(back).oriented(orientation); };
    if (replayer_.isActive())
        replayer_.setOwnGame(turned(replayer_.ownGame()));
    field_.load(turned(field_.game()), field_.mode());
}

std::vector<NamedSolution> Session::solutions() const {
    std::vector<NamedSolution> all;
    const std::optional<Bests> own = bests();
    const bool twoBests = own && own->byMoves.lurd != own->byPushes.lurd;
    if (own)
        all.push_back({twoBests ? "Your best by moves" : "Your best", own->byMoves});
    if (twoBests)
        all.push_back({"Your best by pushes", own->byPushes});
    for (const SavedMoves& save : level().saves)
        if (save.solves)
            all.push_back({"From the level file", save});
    all.insert(all.end(), fromSolver_.begin(), fromSolver_.end());
    return all;
}

void Session::watch(const SavedMoves& solution, int from) {
    savePosition();
    replayer_.start(gameOf({.lurd = solution.lurd, .played = from}));
}

void Session::keepFromSolver(const Moves& moves, const QString& name) {
    fromSolver_.push_back({name, replayedOn(level().board, {.lurd = toLurd(moves)})});
}

Status Session::pasteMoves(const QString& text) {
    replayer_.stop();
    const Result<Replay> fromHere =
        playMoves(text.toStdString(), orientation_.inverse().apply(field_.game().board()), {});
    const Result<Replay> fromStart = playMoves(text.toStdString(), level().board, {});
    const bool startOver = fromStart && (!fromHere || (fromStart->solves && !fromHere->solves));
    SKN_TRY(chosen, startOver ? fromStart : fromHere);
    if (startOver)
        field_.seek(0);
    Route route;
    for (const Move move : chosen.moves)
        route.push_back(orientation_.apply(move.direction));
    field_.follow(route);
    return {};
}

void Session::takeUp(const SavedMoves& moves) {
    replayer_.stop();
    Game game = gameOf(moves);
    if (game.isWon())
        game.seek(0);
    field_.load(std::move(game));
}

QString Session::movesAsText() const {
    return QString::fromStdString(toLurd(unturned(field_.game().playedMoves())));
}

QString Session::levelAsText() const {
    Level copy{.title = level().title, .author = level().author, .board = level().board};
    if (const Game& game = field_.game(); game.played() > 0)
        copy.saves.push_back({.lurd = movesAsText().toStdString(),
                              .played = game.played(),
                              .score = game.score(),
                              .solves = game.isWon()});
    return levelText(copy);
}

void Session::savePosition() {
    if (!std::exchange(unsaved_, false))
        return;
    const Game& game = replayer_.ownGame();
    // Turning an untouched board counts as a change, but must not replace a position that is yet to be read.
    if (!game.history().empty())
        progress_.savePosition(level().board, unturned(game.history()), game.played());
}

void Session::recordWin() {
    if (const Game& game = field_.game(); game.isAssisted(game.played())) {
        keepFromSolver(unturned(game.playedMoves()), "With the solver's help");
        Q_EMIT solved(game.score(), false);
        return;
    }
    // Another window may have set a record meanwhile. If that cannot be read, none is claimed.
    readProgress();
    const bool isBest = progress_.addSolution(level(), unturned(field_.game().playedMoves()));
    savePosition();
    Q_EMIT progressChanged();
    Q_EMIT solved(field_.game().score(), isBest && !readTimer_.isActive());
}

} // namespace skn
