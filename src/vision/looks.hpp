#pragma once

#include "vision/lattice.hpp"
#include "vision/samples.hpp"

namespace skn::vision {

/// A cell as a few blurred colours, in reading order.
class CellLook {
public:
    static constexpr int side = 7;
    static constexpr int count = side * side;
    using Colours = std::array<Colour, count>;
    /// One number for each colour.
    using Map = std::array<float, count>;

    CellLook() = default;
    explicit CellLook(const Colours& colours);

    const Colours& colours() const { return colours_; }
    /// The look that is `share` of the way to another.
    CellLook blendedWith(const CellLook& other, float share) const;

    /// In units of what noise may do to these two: JPEG, or a grid that is a little off, changes a busy cell
    /// more than a plain one. A small mark counts for much more than its share of the area.
    float distanceTo(const CellLook& other) const;
    /// A quick test that never denies a distance below `distance`.
    bool mayBeWithin(float distance, const CellLook& other) const {
        return (mean_ - other.mean_).squared() < distance * distance * noiseWith(other) * noiseWith(other);
    }
    /// The same for each of the four corners.
    std::array<float, 4> quarterDistancesTo(const CellLook& other) const;
    /// How far the colours of each are from any of the other's, wherever they lie.
    float paletteDistanceTo(const CellLook& other) const;
    /// By how much each colour differs.
    Map differencesFrom(const CellLook& other) const;
    /// How steeply the colours change at each place.
    Map outline() const;
    /// From 0 for a plain cell towards 1.
    float detail() const;
    /// From 0 for stripes, or the edge of something, to 1 for what changes as much across as down.
    float roundness() const;
    /// From 0 to 1: how like its mirror image it is, as pieces nearly always are.
    float symmetry() const;
    /// From 0 to 1: how much it is one shape in the middle of a plain rim.
    float centredness() const;

private:
    float noiseWith(const CellLook& other) const { return 6 + 0.1F * (busyness_ + other.busyness_); }

    Colours colours_;
    Colour mean_;
    float busyness_ = 0;
};

/// From -1 to 1.
float correlationOf(const CellLook::Map& one, const CellLook::Map& other);

Grid<CellLook> looksOf(const Pyramid& picture, const Lattice& lattice);

} // namespace skn::vision
