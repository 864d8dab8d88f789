#pragma once

#include "sokoban/geometry.hpp"

#include <optional>
#include <span>
#include <string>

namespace skn {

struct Move {
    Direction direction = Direction::Up;
    bool push = false;
    friend constexpr bool operator==(Move, Move) = default;
};

/// The XSB character of a square of floor.
constexpr char floorSymbol(bool hasGoal, bool hasBox, bool hasMan) {
    return " .$*@+"[(hasGoal ? 1 : 0) + (hasBox ? 2 : 0) + (hasMan ? 4 : 0)];
}

/// A position: walls, goals, boxes and the man. It need not be playable.
class Board {
public:
    static constexpr int longestSide = 1000;

    Board() = default;
    /// Reads rows of XSB characters, and keeps the smallest rectangle around the non-blank cells.
    static Board fromRows(std::span<const std::string> rows);
    /// The width that such a board would have, without building it.
    static int widthOf(std::span<const std::string> rows);
    /// Whether the character stands for a square in a row.
    static bool isSquare(char character);

    int width() const { return squares_.width(); }
    int height() const { return squares_.height(); }
    bool contains(Cell cell) const { return squares_.contains(cell); }

    bool isWall(Cell cell) const { return has(cell, Wall); }
    bool isGoal(Cell cell) const { return has(cell, Goal); }
    bool hasBox(Cell cell) const { return has(cell, Box); }
    bool hasMan(Cell cell) const { return has(cell, Man); }
    /// Where the man could walk if there were no boxes, and every cell with a box or a goal.
    bool isFloor(Cell cell) const { return has(cell, Floor); }
    bool isOutside(Cell cell) const { return !has(cell, Floor | Wall); }
    bool isFree(Cell cell) const { return isFloor(cell) && !hasBox(cell); }

    /// The man, if there is exactly one.
    std::optional<Cell> man() const { return man_; }
    std::vector<Cell> walls() const { return cellsWith(Wall); }
    std::vector<Cell> boxes() const { return cellsWith(Box); }
    std::vector<Cell> goals() const { return cellsWith(Goal); }
    bool allBoxesOnGoals() const { return boxesOffGoal_ == 0; }

    /// Moves the man, pushing a box if one is in the way. An illegal move changes nothing.
    std::optional<Move> step(Direction direction);
    /// Takes back the move that led to this position.
    void undo(Move move);

    /// Plain XSB, without trailing blanks.
    std::vector<std::string> rows() const;
    /// Why the board cannot be played; empty if it can.
    std::vector<std::string> problems() const;
    /// Whether a gap in the wall lets the man reach the edge. The edge stops him, so the board can be played.
    bool isOpen() const;

    friend bool operator==(const Board&, const Board&) = default;

private:
    enum Flag : std::uint8_t { Wall = 1, Goal = 2, Box = 4, Man = 8, Floor = 16 };

    static std::uint8_t flagsOf(char character);
    bool has(Cell cell, int flags) const { return (squares_.valueAt(cell) & flags) != 0; }
    std::vector<Cell> cellsWith(Flag flag) const;
    std::vector<Cell> openEdgeCells() const;
    Grid<bool> openAround(std::vector<Cell> seeds) const;
    void markFloor(const std::vector<Cell>& men);
    void moveFlag(Flag flag, Cell from, Cell to);
    void moveBox(Cell from, Cell to);
    void moveMan(Cell to);

    Grid<std::uint8_t> squares_;
    std::optional<Cell> man_;
    int boxesOffGoal_ = 0;
};

} // namespace skn
