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

bool Game::isWon() const {
    return playable_ && isSolved(board_, score_.pushes > 0);
}

std::optional<Move> Game::step(Direction direction) {
    const std::optional<Move> move = isWon() ? std::nullopt : board_.step(direction);
    if (!move)
        return std::nullopt;
    if (played() == std::ssize(history_) || history_[played()] != *move) {
        history_.resize(played());
        history_.push_back(*move);
        marks_.resize(played());
        marks_.emplace_back();
    }
    score_ = {score_.moves + 1, score_.pushes + (move->push ? 1 : 0)};
    return move;
}

std::optional<Move> Game::undo() {
    if (played() == 0)
        return std::nullopt;
    const Move move = history_[played() - 1];
    board_.undo(move);
    score_ = {score_.moves - 1, score_.pushes - (move.push ? 1 : 0)};
    return move;
}

std::optional<Move> Game::redo() {
    return played() < std::ssize(history_) ? step(history_[played()].direction) : std::nullopt;
}

void Game::seek(int played) {
    while (this->played() > played && undo()) {
    }
    while (this->played() < played && redo()) {
    }
}

Game Game::oriented(Orientation orientation) const {
    Game game(orientation.apply(start_));
    for (const Move move : history_)
        game.history_.push_back(orientation.apply(move));
    game.marks_ = marks_;
    game.seek(played());
    return game;
}

void Game::creditSolver() {
    for (Mark& mark : marks_)
        mark.mover = Mover::Solver;
}

bool Game::isAssisted(int count) const {
    return std::ranges::any_of(std::span(marks_).first(count),
                               [](Mark mark) { return mark.mover == Mover::Solver; });
}

int Game::beforeLastGesture() const {
    int place = played();
    while (place > 0 && marks_[--place].joined) {
    }
    return place;
}

int Game::afterNextGesture() const {
    const int end = static_cast<int>(history_.size());
    int place = std::min(played() + 1, end);
    while (place < end && marks_[place].joined)
        ++place;
    return place;
}

int Game::beforeLastPush() const {
    int place = played();
    while (place > 0 && !history_[--place].push) {
    }
    return place;
}

int Game::afterNextPush() const {
    int place = played();
    while (place < std::ssize(history_) && !history_[place++].push) {
    }
    return place;
}

} // namespace skn
