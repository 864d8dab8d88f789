#pragma once

#include "skin/skin.hpp"

#include <QImage>

namespace skn {

/// Frees a piece that was painted onto its ground: from the edges inwards, pixels that match the ground
/// within `tolerancePercent` become see-through. Both images are Format_ARGB32 and of one size.
QImage cutOut(const QImage& piece, const QImage& ground, int tolerancePercent);

/// The skin's tile with this index, which shows the piece `slot`, without the floor or goal under it.
QImage withoutGround(const Skin& skin, Slot slot, int index);
/// The same as it is drawn while it glides. A large sprite has no ground.
Figure movingFigure(const Skin& skin, Slot slot, int index);

/// Each marker, with the piece that stands in for it, cut out and made small, if a skin has none.
inline constexpr std::array piecesOfMarkers{std::pair(Slot::ManMarker, Slot::Man),
                                            std::pair(Slot::PackMarker, Slot::Pack)};

inline QSize defaultMarkerSize(QSize tile) {
    return (tile / 2).expandedTo({1, 1});
}

} // namespace skn
