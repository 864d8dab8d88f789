#pragma once

#include <QImage>

#include <array>
#include <vector>

namespace skn::sheet {

/// A tile of any size as 16x16 averaged colours, so that scaling and JPEG change little, and a large picture
/// costs no more than a small one. Gaps between colours are on a scale of 0 to 255.
class TileSample {
public:
    static constexpr int side = 16;

    /// Which points of the tile count.
    enum class Zone {
        Whole,
        Middle,       ///< Where a piece is.
        Inside,       ///< All but the edge, which scaling mixes with the next tile.
        Rim,          ///< Where the ground shows around a piece.
        LeftAndRight, ///< Where a wall meets those beside it.
        TopAndBottom,
    };

    /// `image` is Format_ARGB32, and holds `area`.
    TileSample(const QImage& image, QRect area);

    /// As it looks when it is drawn on `ground`.
    TileSample on(const TileSample& ground) const;
    /// A tile that has the colour of this one's top right corner all over.
    TileSample backdrop() const;

    /// The mean alpha.
    double cover() const;
    /// One colour, but for noise.
    bool isPlain() const;

    /// How far the points of two tiles are apart, on average.
    double gapTo(const TileSample& other, Zone zone) const;
    /// The share of the points that are nearer than `gap` to the other tile's.
    double shareWithin(double gap, const TileSample& other, Zone zone) const;
    /// How far the mean colours are apart.
    double toneGapTo(const TileSample& other) const;
    /// The correlation of the two tiles' outlines, up to 1. It is blind to a change of colours.
    double shapeLikeness(const TileSample& other) const;

private:
    /// Red, green, blue and alpha. Premultiplied, so that the colour of a see-through pixel does not count.
    using Colour = std::array<double, 4>;
    static constexpr std::size_t pointCount = std::size_t{side} * side;

    TileSample filledWith(const Colour& colour) const;
    Colour toneOf(Zone zone) const;
    std::vector<double> gapsTo(const TileSample& other, Zone zone) const;
    std::vector<double> outline() const;

    std::array<Colour, pointCount> points_{};
};

} // namespace skn::sheet
