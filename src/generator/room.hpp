#pragma once

#include "sokoban/geometry.hpp"

#include <bit>

namespace skn::generator {

/// The squares inside a level's outer walls as bits, in reading order. The solver's sets fit any level; these
/// are several times as fast, and the generator searches thousands of rooms for each level.
__extension__ using Squares = unsigned __int128;
inline constexpr int mostSquares = 128;

inline int countOf(std::uint64_t squares) {
    return std::popcount(squares);
}
inline int countOf(Squares squares) {
    return countOf(static_cast<std::uint64_t>(squares)) + countOf(static_cast<std::uint64_t>(squares >> 64));
}
template <class Bits>
Bits firstOf(Bits squares) {
    return squares & -squares;
}

/// A rectangle of squares. `Bits` is Squares, or one word if that holds them all.
template <class Bits>
class Frame {
public:
    Frame(int width, int height) : width_(width), height_(height) {
        for (int at = 0; at < width * height; ++at) {
            all_ |= Bits{1} << at;
            notLeftEdge_ |= Bits{at % width != 0} << at;
        }
        notRightEdge_ = notLeftEdge_ >> 1;
    }

    int width() const { return width_; }
    int height() const { return height_; }
    Bits all() const { return all_; }
    Bits squareAt(Cell cell) const { return Bits{1} << (cell.y * width_ + cell.x); }
    Cell cellOf(Bits square) const {
        const int at = countOf(square - 1);
        return {at % width_, at / width_};
    }

    /// Each square one step further. Bits past the last row may be set.
    Bits moved(Bits squares, Direction direction) const {
        switch (direction) {
        case Direction::Up:
            return squares >> width_;
        case Direction::Right:
            return (squares & notRightEdge_) << 1;
        case Direction::Down:
            return squares << width_;
        default:
            return (squares & notLeftEdge_) >> 1;
        }
    }
    Bits around(Bits squares) const {
        return moved(squares, Direction::Up) | moved(squares, Direction::Right) |
               moved(squares, Direction::Down) | moved(squares, Direction::Left);
    }
    Bits regionOf(Bits square, Bits open) const {
        for (Bits before = 0; before != square;) {
            before = square;
            square |= around(square) & open;
            square |= around(square) & open;
        }
        return square;
    }
    /// There must be a way.
    int stepsBetween(Bits from, Bits to, Bits open) const {
        int steps = 0;
        for (; (from & to) == 0; ++steps)
            from |= around(from) & open;
        return steps;
    }

private:
    int width_;
    int height_;
    Bits all_ = 0;
    Bits notLeftEdge_ = 0;
    Bits notRightEdge_ = 0;
};

/// A level without its start.
struct Room {
    Squares floor = 0;
    Squares goals = 0;
};

} // namespace skn::generator
