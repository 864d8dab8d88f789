#pragma once

#include "skin/slot.hpp"

namespace skn {

struct JSokoKey {
    Slot slot;
    QString name;
    bool required = false;
};

/// The keys whose value is a tile, but for the cap and the animation frames.
std::vector<JSokoKey> jsokoTileKeys();

/// The key of a frame, from 1, of one of animatedSlots.
QString jsokoFrameKey(Slot slot, int frame);

} // namespace skn
