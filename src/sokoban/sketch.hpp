#pragma once

#include "sokoban/board.hpp"

#include <span>
#include <string>
#include <vector>

namespace skn {

/// A rectangle of cells, with both corners in it. The default one is empty.
struct Area {
    Cell first;
    Cell last{-1, -1};

    static Area between(Cell one, Cell other);
    int width() const { return last.x - first.x + 1; }
    int height() const { return last.y - first.y + 1; }
    bool isEmpty() const { return width() <= 0; }
    bool contains(Cell cell) const;
    Area including(Cell cell) const;
    Area grownBy(int margin) const;
    Area movedTo(Cell corner) const;
    /// In reading order.
    std::vector<Cell> cells() const;

    friend bool operator==(const Area&, const Area&) = default;
};

/// An XSB character and where it goes.
struct PlacedSquare {
    Cell cell;
    char square = ' ';
};

/// A board on a plane without edges. Unlike a Board's, its cells keep their places as it grows and shrinks.
class Sketch {
public:
    Sketch() = default;
    /// `corner` is the place of the first character of the first row.
    explicit Sketch(std::span<const std::string> rows, Cell corner = {});

    const Board& board() const { return board_; }
    /// The smallest rectangle around all that is not blank.
    Area bounds() const;
    Cell toBoard(Cell cell) const { return {cell.x - corner_.x, cell.y - corner_.y}; }
    Cell fromBoard(Cell cell) const { return {cell.x + corner_.x, cell.y + corner_.y}; }
    /// The cell's XSB character.
    char at(Cell cell) const;
    /// Each is as wide as the area.
    std::vector<std::string> rowsIn(Area area) const;

    /// Of two squares for one cell, the later counts.
    Sketch with(std::span<const PlacedSquare> squares) const;

    friend bool operator==(const Sketch&, const Sketch&) = default;

private:
    Board board_;
    Cell corner_;
};

} // namespace skn
