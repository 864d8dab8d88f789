#pragma once

#include "sokoban/geometry.hpp"

namespace skn {

/// A cell as a number, in a numbering with a rim around the floor, so that every square of the floor has its
/// four neighbours a fixed offset away. What the game and the solver share is written for any set of these
/// that answers `has(square)`: BoardSquares holds a board of any size, and the solver's SquareSet is faster.
using Square = int;
inline constexpr Square noSquare = -1;
/// To the neighbour on each side. A side is a Direction as a number.
using SideOffsets = std::array<int, 4>;

/// Some of a board's cells, as squares.
class BoardSquares {
public:
    /// The cells that pass the test.
    template <class Test>
    BoardSquares(int width, int height, Test test)
        : stride_(width + 1), flags_(static_cast<std::size_t>(stride_) * (height + 2)) {
        for (int y = 0; y < height; ++y)
            for (int x = 0; x < width; ++x)
                flags_[squareOf({x, y})] = test(Cell{x, y});
    }
    explicit BoardSquares(const Grid<bool>& cells)
        : BoardSquares(cells.width(), cells.height(), [&](Cell cell) { return cells[cell]; }) {}

    /// How many numbers there are, in the set or not.
    int size() const { return static_cast<int>(flags_.size()); }
    SideOffsets offsets() const { return {-stride_, 1, stride_, -1}; }
    /// One column serves as both the right rim of a row and the left rim of the next.
    Square squareOf(Cell cell) const { return (cell.y + 1) * stride_ + cell.x; }

    bool has(Square square) const { return flags_[square]; }
    void remove(Square square) { flags_[square] = false; }

private:
    int stride_;
    std::vector<bool> flags_;
};

} // namespace skn
