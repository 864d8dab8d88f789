#pragma once

#include "skin/skin.hpp"

namespace skn {

/// The four walls from which the other twelve can be made.
struct BasicWalls {
    QImage alone;
    QImage vertical;
    QImage horizontal;
    QImage cross;

    static constexpr std::array slotsInOrder{wallSlot({0x0}), wallSlot({0x5}), wallSlot({0xA}),
                                             wallSlot({0xF})};
    static BasicWalls of(const Skin& skin);

    /// Each quarter is that quarter of the basic wall which has the same two neighbours there.
    QImage fromQuarters(WallMask mask) const;
    /// The wall that is most alike, with its closed sides taken from others in strips `border` pixels wide.
    QImage fromEdgeStrips(WallMask mask, int border) const;
};

/// Sheets hold the middle of a wall block as a "cap": a wall top with its quarters swapped diagonally.
QImage wallTopFromCap(const QImage& cap);
QImage capFromWallTop(const QImage& top);

/// The part of a tile that lies within `border` pixels of one side.
QRect edgeStrip(QSize tile, Side side, int border);

} // namespace skn
