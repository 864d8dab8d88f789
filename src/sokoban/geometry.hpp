#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace skn {

/// Clockwise, in the order of the bits of a wall's number.
enum class Direction : std::uint8_t { Up, Right, Down, Left };

inline constexpr std::array allDirections{Direction::Up, Direction::Right, Direction::Down, Direction::Left};

constexpr Direction turnedRight(Direction direction, int quarterTurns = 1) {
    return static_cast<Direction>((static_cast<int>(direction) + quarterTurns) % 4);
}

constexpr Direction opposite(Direction direction) {
    return turnedRight(direction, 2);
}

/// A square of a board, from 0 at the top left.
struct Cell {
    int x = 0;
    int y = 0;
    friend constexpr bool operator==(Cell, Cell) = default;
};

constexpr Cell operator+(Cell cell, Direction direction) {
    constexpr std::array<Cell, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    const Cell step = steps[static_cast<std::size_t>(direction)];
    return {cell.x + step.x, cell.y + step.y};
}

constexpr Cell operator-(Cell cell, Direction direction) {
    return cell + opposite(direction);
}

/// One value for each cell of a rectangle.
template <class T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, T value = {})
        : width_(width), height_(height),
          values_(static_cast<std::size_t>(width) * static_cast<std::size_t>(height), Box{value}) {}

    int width() const { return width_; }
    int height() const { return height_; }
    bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_;
    }
    T& operator[](Cell cell) { return values_[indexOf(cell)].value; }
    const T& operator[](Cell cell) const { return values_[indexOf(cell)].value; }
    /// The cell's value, or an empty one off the grid.
    T valueAt(Cell cell) const { return contains(cell) ? (*this)[cell] : T{}; }

    /// Every cell whose value passes the test, in reading order.
    template <class Test>
    std::vector<Cell> cellsWhere(Test test) const {
        std::vector<Cell> cells;
        for (int y = 0; y < height_; ++y)
            for (int x = 0; x < width_; ++x)
                if (test((*this)[{x, y}]))
                    cells.push_back({x, y});
        return cells;
    }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    /// Keeps Grid<bool> clear of vector<bool>, whose elements have no address.
    struct Box {
        T value;
        friend bool operator==(const Box&, const Box&) = default;
    };

    std::size_t indexOf(Cell cell) const {
        return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(width_) +
               static_cast<std::size_t>(cell.x);
    }

    int width_ = 0;
    int height_ = 0;
    std::vector<Box> values_;
};

/// The seeds, and the cells that are reached from them by steps for which `canEnter(cell, direction)` holds.
template <class CanEnter>
Grid<bool> floodFill(int width, int height, std::vector<Cell> seeds, CanEnter canEnter) {
    Grid<bool> reached(width, height);
    for (const Cell seed : seeds)
        reached[seed] = true;
    while (!seeds.empty()) {
        const Cell cell = seeds.back();
        seeds.pop_back();
        for (const Direction direction : allDirections) {
            const Cell next = cell + direction;
            if (reached.contains(next) && !reached[next] && canEnter(next, direction)) {
                reached[next] = true;
                seeds.push_back(next);
            }
        }
    }
    return reached;
}

} // namespace skn
