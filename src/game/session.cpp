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

Session::Session(std::unique_ptr<ProgressStore> store) : store_(std::move(store)) {
    saveTimer_.setSingleShot(true);
    saveTimer_.setInterval(400);
    connect(&saveTimer_, &QTimer::timeout, this, &Session::savePosition);
    connect(&field_, &Playfield::changed, this, [this] {
        if (field_.mode() == Playfield::Mode::Play) {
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
    solved_ = store_->solvedKeys();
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
    std::optional<SavedMoves> position = store_->positionOf(level().board);
    if (!position)
        position = positionInFile(level());

    bests_ = store_->bestsOf(level().board);
    if (bests_)
        solved_.insert(ProgressStore::keyOf(level().board));
    takeUp(position.value_or(SavedMoves()));
    // Only looking at a level must not overwrite what another window stores for it.
    unsaved_ = false;
    Q_EMIT levelChanged();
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
    Moves turned = replay(level().board, moves.lurd).moves;
    for (Move& move : turned)
        move = orientation_.apply(move);
    return {orientation_.apply(level().board), toLurd(turned), moves.played};
}

Moves Session::unturned(std::span<const Move> moves) const {
    Moves own;
    std::ranges::transform(moves, std::back_inserter(own),
                           [this](Move move) { return orientation_.inverse().apply(move); });
    return own;
}

void Session::setOrientation(Orientation orientation) {
    const auto positionOf = [this](const Game& game) {
        return SavedMoves{.lurd = toLurd(unturned(game.history())), .played = game.played()};
    };
    const SavedMoves shown = positionOf(field_.game());
    const SavedMoves own = positionOf(replayer_.ownGame());
    orientation_ = orientation;
    if (replayer_.isActive())
        replayer_.setOwnGame(gameOf(own));
    field_.load(gameOf(shown), field_.mode());
}

std::vector<NamedSolution> Session::solutions() const {
    std::vector<NamedSolution> all;
    const bool twoBests = bests_ && bests_->byMoves.lurd != bests_->byPushes.lurd;
    if (bests_)
        all.push_back({twoBests ? "Your best by moves" : "Your best", bests_->byMoves});
    if (twoBests)
        all.push_back({"Your best by pushes", bests_->byPushes});
    for (const SavedMoves& save : level().saves)
        if (save.solves)
            all.push_back({"From the level file", save});
    return all;
}

void Session::watch(const SavedMoves& solution) {
    savePosition();
    replayer_.start(gameOf({.lurd = solution.lurd}));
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
    if (const Status saved = store_->savePosition(level().board, unturned(game.history()), game.played());
        !saved)
        Q_EMIT trouble(saved.error());
}

void Session::recordWin() {
    const Result<bool> isRecord = store_->addSolution(level(), unturned(field_.game().playedMoves()));
    savePosition();
    solved_.insert(ProgressStore::keyOf(level().board));
    bests_ = store_->bestsOf(level().board);
    Q_EMIT solved(field_.game().score(), isRecord.value_or(false));
    if (!isRecord)
        Q_EMIT trouble(isRecord.error());
}

} // namespace skn
