#pragma once

#include "sokoban/reverse_game.hpp"

namespace skn {

/// Who chose a move.
enum class Mover { Player, Solver };

/// A level in play, forwards or in reverse: the moves so far, and those that were undone and can be redone.
/// In reverse, a push stands for a pull.
class Game {
public:
    explicit Game(Board start = {});
    /// Takes up saved moves, as far as they are legal and up to a win, with `played` of them made.
    Game(Board start, std::string_view lurd, int played);
    explicit Game(ReverseGame reverse);

    /// The level as it starts forwards.
    const Board& start() const { return start_; }
    const Board& board() const { return reverse_ ? reverse_->board() : board_; }
    const Moves& history() const { return reverse_ ? reverse_->history() : history_; }
    /// How many moves of the history are made.
    int played() const { return score().moves; }
    std::span<const Move> playedMoves() const { return std::span(history()).first(played()); }
    Score score() const { return reverse_ ? reverse_->score() : score_; }
    const std::optional<ReverseGame>& reverse() const { return reverse_; }
    bool isPlayable() const { return playable_; }
    /// Never in reverse.
    bool isWon() const;

    /// Makes a move unless it is illegal or the level is won. Any move but the next one to redo drops the
    /// redo list. `pull` counts only in reverse.
    std::optional<Move> step(Direction direction, bool pull = false);
    /// The man's opening jump in reverse, which starts the history anew.
    bool jumpTo(Cell cell);
    std::optional<Move> undo();
    std::optional<Move> redo();
    void seek(int played);

    /// The same game, with its board and all its moves turned or mirrored.
    Game oriented(Orientation orientation) const;

    /// Says who made the last move, and whether it belongs to one gesture, such as a drag, with the move
    /// before.
    void markLastMove(Mover mover, bool joined) { marks_[played() - 1] = {mover, joined}; }
    /// Gives the solver all of the history that follows this many pushes.
    void creditSolver(int ownPushes);
    /// Whether the solver chose any of the first `count` moves.
    bool isAssisted(int count) const;
    /// How many pushes of the history come before the solver's first move, if it made any.
    std::optional<int> ownPushes() const;

    /// The place in the history just before the last key press or gesture, and just after the next one.
    int beforeLastGesture() const;
    int afterNextGesture() const;
    /// The place in the history just before the last push that was made, and just after the next one.
    int beforeLastPush() const;
    int afterNextPush() const;

private:
    struct Mark {
        Mover mover = Mover::Player;
        bool joined = false;
    };

    std::optional<Move> stepForwards(Direction direction);

    Board start_;
    /// If set, it stands in for the three below.
    std::optional<ReverseGame> reverse_;
    Board board_;
    Moves history_;
    Score score_;
    std::vector<Mark> marks_; ///< For each move of the history.
    bool playable_;
};

} // namespace skn
