#pragma once

#include "sokoban/moves.hpp"
#include "sokoban/orientation.hpp"

namespace skn {

/// Who chose a move.
enum class Mover { Player, Solver };

/// A level in play: the moves so far, and those that were undone and can be redone.
class Game {
public:
    explicit Game(Board start = {});
    /// Takes up saved moves, as far as they are legal and up to a win, with `played` of them made.
    Game(Board start, std::string_view lurd, int played);

    const Board& start() const { return start_; }
    const Board& board() const { return board_; }
    const Moves& history() const { return history_; }
    /// How many moves of the history are made.
    int played() const { return score_.moves; }
    std::span<const Move> playedMoves() const { return std::span(history_).first(played()); }
    Score score() const { return score_; }
    bool isPlayable() const { return playable_; }
    bool isWon() const;

    /// Makes a move unless it is illegal or the level is won. Any move but the next one to redo drops the
    /// redo list.
    std::optional<Move> step(Direction direction);
    std::optional<Move> undo();
    std::optional<Move> redo();
    void seek(int played);

    /// The same game, with its board and all its moves turned or mirrored.
    Game oriented(Orientation orientation) const;

    /// Says who made the last move, and whether it belongs to one gesture, such as a drag, with the move
    /// before.
    void markLastMove(Mover mover, bool joined) { marks_[played() - 1] = {mover, joined}; }
    /// Makes the whole history the solver's.
    void creditSolver();
    /// Whether the solver chose any of the first `count` moves.
    bool isAssisted(int count) const;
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

    Board start_;
    Board board_;
    Moves history_;
    std::vector<Mark> marks_; ///< For each move of the history.
    Score score_;
    bool playable_;
};

} // namespace skn
