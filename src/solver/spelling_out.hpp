#pragma once

#include "sokoban/moves.hpp"
#include "solver/walker.hpp"

namespace skn::solver {

/// Writes down a line of pushes, with a shortest walk before each.
class Speller {
public:
    Speller(const Layout& layout, Position start)
        : layout_(layout), position_(std::move(start)), walker_(layout, work_) {}

    /// The man must be able to get behind the box.
    void push(Square box, int direction);
    const Position& position() const { return position_; }
    const Moves& moves() const { return moves_; }

private:
    const Layout& layout_;
    Position position_;
    Work work_ = 0;
    Walker walker_;
    Moves moves_;
};

/// The man's steps for a path from the level's start.
Moves spellOut(const Layout& layout, std::span<const Position> path);

/// The same for a path of single pushes, in whose first position the man is on his very square.
Moves spellOutPushes(const Layout& layout, std::span<const Position> path);

/// The move must be legal.
inline void play(const Layout& layout, Position& position, Move move) {
    const auto side = static_cast<int>(move.direction);
    position.man = layout.next(position.man, side);
    if (move.push)
        position.boxes.move(position.man, layout.next(position.man, side));
}

} // namespace skn::solver
