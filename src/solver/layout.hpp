#pragma once

#include "sokoban/board.hpp"
#include "solver/square_set.hpp"

#include <optional>

namespace skn::solver {

/// The boxes and the man. Where only his region matters, he stands on its first square.
struct Position {
    SquareSet boxes;
    Square man = noSquare;
};

/// The squares that the man could walk on if there were no boxes, numbered row by row with a rim of wall.
class Layout {
public:
    /// Nothing if the level has more squares than a set holds. The board must have one man.
    static std::optional<Layout> of(const Board& board);

    int size() const { return size_; }
    const SquareSet& floor() const { return floor_; }
    const SquareSet& goals() const { return goals_; }
    const Position& start() const { return start_; }
    bool startsSolved() const { return start_.boxes == goals_; }
    /// Whether a box or a goal that the man can never get to lacks its partner.
    bool hasStrays() const { return hasStrays_; }

    SquareSet none() const { return SquareSet((size_ + 63) / 64); }
    /// `side` is a Direction as a number.
    int offset(int side) const { return offsets_[side]; }
    SideOffsets offsets() const { return offsets_; }
    Square squareOf(Cell cell) const;
    Cell cellOf(Square square) const;

    SquareSet regionOf(Square square, const SquareSet& open) const {
        SquareSet region = none();
        region.add(square);
        region.flood(open, stride_);
        return region;
    }
    SquareSet reachOf(const Position& position) const {
        return regionOf(position.man, floor_ - position.boxes);
    }
    /// The squares next to those of the set, walls too.
    SquareSet around(const SquareSet& set) const {
        return set.shifted(1) | set.shifted(-1) | set.shifted(stride_) | set.shifted(-stride_);
    }
    int countRegions(SquareSet open) const;

private:
    Cell corner_;
    /// A wide level is numbered column by column, since a row must be shorter than a word.
    bool transposed_ = false;
    int stride_ = 0;
    int size_ = 0;
    SideOffsets offsets_{};
    SquareSet floor_;
    SquareSet goals_;
    Position start_;
    bool hasStrays_ = false;
};

constexpr int oppositeSide(int side) {
    return side ^ 2;
}

} // namespace skn::solver
