#pragma once

#include "io/diagnostic.hpp"
#include "skin/skin.hpp"
#include "sokoban/board.hpp"
#include "vision/cell_pictures.hpp"

namespace skn::vision {

/// A board that was found in a picture, from which the parts of a skin are taken.
struct ShownBoard {
    const Board& board;
    CellPictures cells;
    /// How far two images of the same tile typically are apart, as differenceOf() counts; 0 in an exact
    /// picture.
    double noise = 0;

    /// The largest gap in a channel at which two pixels still count as the same.
    int tolerance() const { return noise == 0 ? 0 : std::min(qRound(8 + 3 * noise), 40); }
    bool areAlike(const QImage& one, const QImage& other) const {
        return differenceOf(one, other) <= (noise == 0 ? 0 : 2 + 2.5 * noise);
    }
    /// The cells for which topSlotAt() gives this slot.
    std::vector<Cell> cellsOf(Slot slot) const;
};

/// Its images have the size of a cell, or that of the art if it was enlarged by a whole factor and can be
/// reduced again without loss.
ShownBoard shownBoard(const Pyramid& picture, const BoardGrid& grid, const Board& board);

/// A skin in the making.
struct Draft {
    Skin skin;
    /// For each slot that the picture does not show: the message that says what it was made from.
    std::map<Slot, QString> composed;

    void compose(Slot slot, const QImage& image, Phrase<const char*> how) {
        skin.assign(slot, image);
        composed[slot] = i18n(how, keyOf(slot));
    }
};

} // namespace skn::vision
