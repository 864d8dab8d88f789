#pragma once

#include "sokoban/geometry.hpp"
#include "sokoban/square_set.hpp"

namespace skn {

/// A side of a square is a Direction as a number.
constexpr int oppositeSide(int side) {
    return side ^ 2;
}

/// Numbers some cells of a board as squares. The board is cut into patches of up to 64 cells, and each patch
/// that holds any of the cells is one word of a SquareSet. So a set grows with the floor, and not with the
/// rectangle around it.
class SquareGrid {
public:
    using Word = SquareSet::Word;

    explicit SquareGrid(std::span<const Cell> cells);
    explicit SquareGrid(const Grid<bool>& cells)
        : SquareGrid(cells.cellsWhere([](bool isIn) { return isIn; })) {}

    /// How many numbers there are, whether cells have them or not.
    int size() const { return 64 * wordCount(); }
    int wordCount() const { return all_.wordCount(); }
    const SquareSet& all() const { return all_; }
    SKN_INLINE SquareSet none() const { return SquareSet(wordCount()); }
    SKN_INLINE SquareSet only(Square square) const {
        SquareSet set = none();
        set.add(square);
        return set;
    }

    /// Every cell that is not one of the grid's has the same number, which is not in all().
    Square squareOf(Cell cell) const;
    /// Of cells that are the grid's.
    SquareSet squaresOf(std::span<const Cell> cells) const;
    Cell cellOf(Square square) const;
    Square next(Square square, int side) const { return neighbours_[square][side]; }

    /// One word of beside(), for a loop that needs no set in between.
    SKN_INLINE Word besideAt(const Word* set, int side, int at) const {
        const Link& link = links_[at];
        return (std::rotr(set[at], within_[side].turn) & within_[side].mask) |
               (std::rotr(set[link.patches[side]], acrossTurns_[side]) & link.edges[side]);
    }
    /// The squares whose neighbour on this side is in the set. They may include numbers that no cell has.
    SKN_INLINE SquareSet beside(const SquareSet& set, int side) const {
        return {wordCount(), [&](int at) { return besideAt(set.packed(), side, at); }};
    }
    /// The same for all four sides.
    SquareSet around(const SquareSet& set) const;

    /// Empty if the square is not open.
    SKN_INLINE SquareSet regionOf(Square square, const SquareSet& open) const {
        SquareSet region = none();
        flood(region, square, open);
        return region;
    }
    /// Adds the region of a square to a set of whole regions.
    void flood(SquareSet& regions, Square square, const SquareSet& open) const;
    int countRegions(SquareSet open) const;

private:
    /// How a word is turned to bring each bit's neighbour to its place, and the bits that this is right for.
    struct Shift {
        int turn = 0;
        Word mask = 0;
    };
    /// A patch's neighbours, and the bits along each edge that has one.
    struct Link {
        std::array<int, 4> patches{};
        std::array<Word, 4> edges{};
    };

    void choosePatches(std::span<const Cell> cells);
    void linkPatches();
    Cell patchOf(Cell cell) const { return {(cell.x - corner_.x) / width_, (cell.y - corner_.y) / height_}; }
    int bitOf(Cell cell) const {
        return (cell.y - corner_.y) % height_ * width_ + (cell.x - corner_.x) % width_;
    }
    Word floodedPatch(Word bits, Word open) const;
    void floodPatches(Word* words, const Word* open, int first, int* pending) const;

    Cell corner_;
    int width_ = 8; ///< Of a patch.
    int height_ = 8;
    Grid<int> numbers_; ///< Of the patches, from 1; 0 for those that are left out.
    std::vector<Cell> patches_;
    std::vector<Link> links_;
    std::array<Shift, 4> within_;
    std::array<int, 4> acrossTurns_{};
    SquareSet all_;
    Square wall_ = 0;
    std::vector<std::array<Square, 4>> neighbours_;
};

} // namespace skn
