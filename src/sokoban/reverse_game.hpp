#pragma once

#include "sokoban/moves.hpp"
#include "sokoban/orientation.hpp"

namespace skn {

/// A level played backwards: the boxes start on the goals, the man jumps to where he likes, and then pulls.
/// In its moves and its score, a push stands for a pull. The jump is not a move.
class ReverseGame {
public:
    /// The man stays where he starts or, if a box is there now, lands on the nearest free square.
    explicit ReverseGame(Board start = {});
    /// Reads a reverse block as SOK has it, such as "[rr]uUL", with its first `played` characters made.
    /// Nothing if any of it is illegal. A later jump is taken as a walk, if the man can walk there.
    static std::optional<ReverseGame> read(Board start, std::string_view lurd, int played);

    /// The level as it is played forwards.
    const Board& start() const { return start_; }
    const Board& board() const { return board_; }
    const Moves& history() const { return history_; }
    int played() const { return score_.moves; }
    std::span<const Move> playedMoves() const { return std::span(history_).first(played()); }
    Score score() const { return score_; }
    bool isPlayable() const { return landing_.has_value(); }
    /// Where the man stands before the first move.
    std::optional<Cell> landing() const { return landing_; }

    /// He may jump until he has pulled, to any free inner square. That starts the history anew.
    bool canJump() const { return isPlayable() && score_.pushes == 0; }
    bool jumpTo(Cell cell);
    /// Whether a step that way is legal and has a box behind it.
    bool canPull(Direction direction) const;
    /// Walks or pulls, if that is legal. Any move but the next one to redo drops the redo list.
    std::optional<Move> step(Direction direction, bool pull);
    std::optional<Move> undo();
    std::optional<Move> redo();
    void seek(int played);

    /// The whole history as a reverse block, and how many of its characters are played.
    std::string lurd() const;
    int playedOfLurd() const;

    /// The same game on another board of the same level. Nothing if it is another level.
    std::optional<ReverseGame> carriedTo(const Board& other) const;
    ReverseGame oriented(Orientation orientation) const;

    /// The solution, if this position is the start or lies anywhere on `forward`: the same boxes, and the man
    /// within a walk. At least one box must have been pulled.
    std::optional<Moves> joinedWith(std::span<const Move> forward = {}) const;

private:
    bool readJump(std::string_view letters, bool opens);
    ReverseGame turnedOnto(Board other, Orientation view, Cell landing) const;
    std::string jumpText() const;

    Board start_;
    Board board_;
    std::optional<Cell> landing_;
    Moves history_;
    Score score_;
};

} // namespace skn
