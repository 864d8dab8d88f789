#include "game/game.hpp"

#include <algorithm>

namespace skn {

Game::Game(Board start) : start_(std::move(start)), board_(start_), playable_(start_.problems().empty()) {}

Game::Game(Board start, std::string_view lurd, int played) : Game(std::move(start)) {
    for (const char letter : lurd)
        if (const std::optional<Direction> direction = directionOf(letter); !direction || !step(*direction))
            break;
    seek(played);
}

Game::Game(ReverseGame reverse)
    : start_(reverse.start()), reverse_(std::move(reverse)), marks_(reverse_->history().size()),
      playable_(reverse_->isPlayable()) {}

bool Game::isWon() const {
    return playable_ && !reverse_ && isSolved(board_, score_.pushes > 0);
}

std::optional<Move> Game::step(Direction direction, bool pull) {
    const int place = played();
    const bool canRedo = place < std::ssize(history());
    const Move next = canRedo ? history()[place] : Move{};
    const std::optional<Move> move = reverse_ ? reverse_->step(direction, pull) : stepForwards(direction);
    if (move && (!canRedo || *move != next)) {
        marks_.resize(place);
        marks_.emplace_back();
    }
    return move;
}

std::optional<Move> Game::stepForwards(Direction direction) {
    const std::optional<Move> move = isWon() ? std::nullopt : board_.step(direction);
    if (!move)
        return std::nullopt;
    if (played() == std::ssize(history_) || history_[played()] != *move) {
        history_.resize(played());
        history_.push_back(*move);
    }
    score_ = {score_.moves + 1, score_.pushes + (move->push ? 1 : 0)};
    return move;
}

bool Game::jumpTo(Cell cell) {
    if (!reverse_ || !reverse_->jumpTo(cell))
        return false;
    marks_.clear();
    return true;
}

std::optional<Move> Game::undo() {
    if (reverse_)
        return reverse_->undo();
    if (played() == 0)
        return std::nullopt;
    const Move move = history_[played() - 1];
    board_.undo(move);
    score_ = {score_.moves - 1, score_.pushes - (move.push ? 1 : 0)};
    return move;
}

std::optional<Move> Game::redo() {
    if (played() == std::ssize(history()))
        return std::nullopt;
    return step(history()[played()].direction, history()[played()].push);
}

void Game::seek(int played) {
    while (this->played() > played && undo()) {
    }
    while (this->played() < played && redo()) {
    }
}

Game Game::oriented(Orientation orientation) const {
    Game game = reverse_ ? Game(reverse_->oriented(orientation)) : Game(orientation.apply(start_));
    for (const Move move : history_)
        game.history_.push_back(orientation.apply(move));
    game.marks_ = marks_;
    game.seek(played());
    return game;
}

void Game::creditSolver(int ownPushes) {
    for (std::size_t place = 0; place < marks_.size(); ++place) {
        if (ownPushes <= 0)
            marks_[place].mover = Mover::Solver;
        ownPushes -= history()[place].push ? 1 : 0;
    }
}

bool Game::isAssisted(int count) const {
    return std::ranges::any_of(std::span(marks_).first(count),
                               [](Mark mark) { return mark.mover == Mover::Solver; });
}

std::optional<int> Game::ownPushes() const {
    const auto first = std::ranges::find(marks_, Mover::Solver, &Mark::mover);
    if (first == marks_.end())
        return std::nullopt;
    return scoreOf(std::span(history()).first(first - marks_.begin())).pushes;
}

int Game::beforeLastGesture() const {
    int place = played();
    while (place > 0 && marks_[--place].joined) {
    }
    return place;
}

int Game::afterNextGesture() const {
    const int end = static_cast<int>(history().size());
    int place = std::min(played() + 1, end);
    while (place < end && marks_[place].joined)
        ++place;
    return place;
}

int Game::beforeLastPush() const {
    int place = played();
    while (place > 0 && !history()[--place].push) {
    }
    return place;
}

int Game::afterNextPush() const {
    int place = played();
    while (place < std::ssize(history()) && !history()[place++].push) {
    }
    return place;
}

} // namespace skn
