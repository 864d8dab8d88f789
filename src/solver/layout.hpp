#pragma once

#include "sokoban/board.hpp"
#include "sokoban/square_grid.hpp"
#include "solver/work.hpp"

#include <optional>

namespace skn::solver {

/// The boxes and the man. Where only his region matters, he stands on its first square.
struct Position {
    SquareSet boxes;
    Square man = noSquare;
};

/// Positions in the order of play. Between each two, one box moves.
using Path = std::vector<Position>;

/// A level as squares: those that the man could walk on if there were no boxes.
class Layout : public SquareGrid {
public:
    static constexpr int mostFloor = 20'000;

    /// Nothing if the floor is too large. The board must have one man.
    static std::optional<Layout> of(const Board& board);
    /// The way from one position of this level to another, while the `fixed` boxes of both stay. Those are
    /// walls there. The man of `end` may be noSquare, for anywhere.
    Layout between(const Position& start, const Position& end, const SquareSet& fixed) const;

    const SquareSet& floor() const { return floor_; }
    const SquareSet& goals() const { return end_.boxes; }
    const Position& start() const { return start_; }
    const Position& end() const { return end_; }
    bool startsSolved() const { return start_.boxes == goals(); }
    /// Whether a box or a goal that the man can never get to lacks its partner.
    bool hasWorkOutOfReach() const { return hasWorkOutOfReach_; }

    SKN_INLINE SquareSet reachOf(const Position& position) const {
        return regionOf(position.man, floor_ - position.boxes);
    }
    /// About what reachOf() costs.
    Work floodWork() const { return 4 + 2 * wordCount(); }
    /// The boxes and the man of a position of this level.
    Position positionOf(const Board& board) const;

private:
    explicit Layout(std::span<const Cell> floor) : SquareGrid(floor), floor_(all()) {}

    SquareSet floor_;
    Position start_;
    Position end_;
    bool hasWorkOutOfReach_ = false;
};

} // namespace skn::solver
