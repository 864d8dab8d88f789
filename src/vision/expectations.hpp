#pragma once

#include "skin/slot.hpp"
#include "sokoban/board.hpp"

#include <map>

/// What a level says about its picture, whatever the skin.
namespace skn::vision {

/// What shows in a quarter of a wall's cell besides the wall.
enum class Corner : std::uint8_t { Outside, Floor, WallTop };

/// In the order of quartersOf().
std::array<Corner, 4> cornersOf(const Board& board, Cell wall);

/// Cells with the same look are drawn with the same pixels.
struct Look {
    Slot slot;
    std::array<Corner, 4> corners{};

    bool isWall() const { return wallMaskOf(slot).has_value(); }
    friend bool operator<(const Look& one, const Look& other) {
        return one.slot != other.slot ? one.slot < other.slot : one.corners < other.corners;
    }
};

/// Every cell but those outside the walls, where anything may show.
std::map<Look, std::vector<Cell>> cellsByLook(const Board& board);

/// Up to `count` of the values, from all over the list.
template <class T>
std::vector<T> spreadOver(const std::vector<T>& values, std::size_t count) {
    if (values.size() <= count)
        return values;
    std::vector<T> some;
    for (std::size_t index = 0; index < count; ++index)
        some.push_back(values[index * values.size() / count]);
    return some;
}

struct CellPair {
    Cell one;
    Cell other;
};

/// A few dozen comparisons by which a board is recognised. Any first few of them are a fair sample.
struct Expectations {
    explicit Expectations(const Board& level);

    const Board& board;
    std::vector<CellPair> alike;
    std::vector<CellPair> unlike;
    /// One cell of each kind that is usually drawn symmetrically.
    std::vector<Cell> centred;
};

} // namespace skn::vision
