#include "sokoban/square_grid.hpp"

#include <memory>

namespace skn {

SquareGrid::SquareGrid(std::span<const Cell> cells) {
    choosePatches(cells);
    for (const Cell cell : cells)
        numbers_[patchOf(cell)] = 1;
    patches_ = numbers_.cellsWhere([](int number) { return number > 0; });
    for (int index = 0; index < std::ssize(patches_); ++index)
        numbers_[patches_[index]] = index + 1;
    // One number must be left for the walls.
    all_ = SquareSet(static_cast<int>(std::max(patches_.size(), cells.size() / 64 + 1)));
    for (const Cell cell : cells)
        all_.add(64 * (numbers_[patchOf(cell)] - 1) + bitOf(cell));
    while (all_.has(wall_))
        ++wall_;
    linkPatches();

    neighbours_.assign(size(), {wall_, wall_, wall_, wall_});
    for (const Square square : all_) {
        const Link& link = links_[square / 64];
        const int bit = square % 64;
        for (int side = 0; side < 4; ++side) {
            Square beyond = wall_;
            if ((within_[side].mask >> bit & 1) != 0)
                beyond = square + within_[side].turn;
            else if (link.edges[side] != 0)
                beyond = 64 * link.patches[side] + bit + acrossTurns_[side];
            neighbours_[square][side] = all_.has(beyond) ? beyond : wall_;
        }
    }
}

// A level of the usual size gets the shape that needs the fewest words, and of those the squarest. A large
// one may be mostly wall, and then square patches waste least.
void SquareGrid::choosePatches(std::span<const Cell> cells) {
    Cell last = corner_ = cells.empty() ? Cell() : cells.front();
    for (const Cell cell : cells) {
        corner_ = {std::min(corner_.x, cell.x), std::min(corner_.y, cell.y)};
        last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
    }
    const auto columnsWith = [&](int width) { return (last.x - corner_.x) / width + 1; };
    const auto rowsWith = [&](int width) { return (last.y - corner_.y) / (64 / width) + 1; };
    const auto cost = [&](int width) {
        return std::pair(columnsWith(width) * rowsWith(width), width + 64 / width);
    };
    constexpr int usualPatches = 24;
    for (int width = 3; width <= 21 && cost(8).first <= usualPatches; ++width)
        if (cost(width) < cost(width_))
            width_ = width;
    height_ = 64 / width_;
    numbers_ = Grid<int>(columnsWith(width_), rowsWith(width_));
}

void SquareGrid::linkPatches() {
    const std::array turns{-width_, 1, width_, -1};
    acrossTurns_ = {width_ * (height_ - 1), 1 - width_, -width_ * (height_ - 1), width_ - 1};
    const Grid<bool> patch(width_, height_);
    std::array<Word, 4> edges{};
    for (int side = 0; side < 4; ++side) {
        within_[side].turn = turns[side];
        for (int bit = 0; bit < width_ * height_; ++bit) {
            const bool staysIn = patch.contains(Cell{bit % width_, bit / width_} + allDirections[side]);
            (staysIn ? within_[side].mask : edges[side]) |= Word{1} << bit;
        }
    }
    links_.resize(wordCount());
    for (std::size_t index = 0; index < patches_.size(); ++index) {
        for (int side = 0; side < 4; ++side) {
            if (const int number = numbers_.valueAt(patches_[index] + allDirections[side]); number > 0) {
                links_[index].patches[side] = number - 1;
                links_[index].edges[side] = edges[side];
            }
        }
    }
}

Square SquareGrid::squareOf(Cell cell) const {
    const int number = cell.x < corner_.x || cell.y < corner_.y ? 0 : numbers_.valueAt(patchOf(cell));
    return number > 0 && all_.has(64 * (number - 1) + bitOf(cell)) ? 64 * (number - 1) + bitOf(cell) : wall_;
}

SquareSet SquareGrid::squaresOf(std::span<const Cell> cells) const {
    SquareSet squares = none();
    for (const Cell cell : cells)
        squares.add(squareOf(cell));
    return squares;
}

Cell SquareGrid::cellOf(Square square) const {
    const Cell patch = patches_[square / 64];
    return {corner_.x + patch.x * width_ + square % 64 % width_,
            corner_.y + patch.y * height_ + square % 64 / width_};
}

SquareSet SquareGrid::around(const SquareSet& set) const {
    const Word* words = set.packed();
    return {wordCount(), [&](int at) {
                return besideAt(words, 0, at) | besideAt(words, 1, at) | besideAt(words, 2, at) |
                       besideAt(words, 3, at);
            }};
}

SKN_INLINE SquareGrid::Word SquareGrid::floodedPatch(Word bits, Word open) const {
    const int width = width_;
    // The squares from which one step, or two, to the right stays on open squares.
    const Word one = open & open >> 1 & within_[1].mask;
    const Word two = one & one >> 1;
    for (Word before = 0; bits != before;) {
        before = bits;
        // A carry runs along a whole row at once.
        bits |= ((bits & one) + one) ^ one;
        bits |= (bits << width | bits >> width) & open;
        bits |= bits >> 1 & one;
        bits |= bits >> 2 & two;
        bits |= (bits << width | bits >> width) & open;
    }
    return bits;
}

// A patch is looked at again only when a neighbour has passed it something new. `pending` is a stack.
SKN_INLINE void SquareGrid::floodPatches(Word* words, const Word* open, int first, int* pending) const {
    pending[0] = first;
    for (int count = 1; count > 0;) {
        const int at = pending[--count];
        const Word bits = words[at] = floodedPatch(words[at], open[at]);
        const Link& link = links_[at];
#pragma GCC unroll 4
        for (int side = 0; side < 4; ++side) {
            const int to = link.patches[side];
            const Word fresh = std::rotl(bits & link.edges[side], acrossTurns_[side]) & open[to] & ~words[to];
            words[to] |= fresh;
            pending[count] = to;
            count += fresh != 0 ? 1 : 0;
        }
    }
}

void SquareGrid::flood(SquareSet& regions, Square square, const SquareSet& open) const {
    if (!open.has(square))
        return;
    regions.add(square);
    // Each entry of the stack stands for a new square.
    constexpr int usualSquares = 64 * 24;
    if (size() < usualSquares) {
        std::array<int, usualSquares> pending;
        floodPatches(regions.packed(), open.packed(), square / 64, pending.data());
    } else {
        const auto pending = std::make_unique_for_overwrite<int[]>(size() + 1);
        floodPatches(regions.packed(), open.packed(), square / 64, pending.get());
    }
}

int SquareGrid::countRegions(SquareSet open) const {
    int count = 0;
    for (Square square = noSquare; (square = open.first()) != noSquare; ++count)
        open -= regionOf(square, open);
    return count;
}

} // namespace skn
