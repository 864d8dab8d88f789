#pragma once

#include "sokoban/moves.hpp"

#include <memory>

namespace skn {

/// What a level says of itself, in UTF-8.
struct LevelFacts {
    struct Solution {
        std::string lurd;
        std::string heading;
    };

    std::string title;
    std::string author;
    std::string notes;
    std::vector<Solution> solutions;
    /// Why the board could not be read, if so.
    std::string fault;
};

/// A level and the moves made on it: what every face of the public library calls a board.
class Play {
public:
    explicit Play(Board start, LevelFacts facts = {})
        : board_(std::move(start)), facts_(std::make_shared<const LevelFacts>(std::move(facts))) {}

    const LevelFacts& facts() const { return *facts_; }
    void setFacts(LevelFacts facts) { facts_ = std::make_shared<const LevelFacts>(std::move(facts)); }
    const Board& board() const { return board_; }
    Board start() const;
    const Moves& history() const { return history_; }
    Score score() const { return {static_cast<int>(history_.size()), pushes_}; }
    bool isSolved() const { return skn::isSolved(board_, pushes_ > 0); }
    /// Why it cannot be played; empty if it can.
    std::vector<std::string> problems() const;

    /// An illegal move changes nothing.
    std::optional<Move> step(Direction direction);
    /// False, and nothing changes, unless so many moves have been made.
    bool undo(int moves);

    /// These two give LURD, if there is a way.
    std::optional<std::string> walkPath(Cell target) const;
    std::optional<std::string> pushPath(Cell box, Cell target) const;
    /// What the game's deadlock warning would mark.
    std::vector<Cell> lostBoxes() const;

private:
    std::string lurdOf(std::span<const Direction> route) const;

    Board board_;
    Moves history_;
    int pushes_ = 0;
    std::shared_ptr<const LevelFacts> facts_;
};

} // namespace skn
