#pragma once

#include "export/batch.hpp"
#include "render/picture.hpp"
#include "sokoban/moves.hpp"

namespace skn {

struct Pace {
    double movesPerSecond = 8;
    int framesPerMove = 4;

    /// Viewers slow down frames under 20 ms. This is the nearest pace that has none: fewer frames, else
    /// slower moves.
    Pace playable() const;
    friend bool operator==(Pace, Pace) = default;
};

struct Animation {
    const Board& start;
    std::span<const Move> moves;
    const TileSet& tiles;
    Pace pace; ///< Must be playable.
    Backdrop backdrop = Backdrop::Skin;

    Picture pictureOf(const Stage& stage) const { return {stage, tiles, 0, backdrop}; }
    Picture firstPicture() const { return pictureOf({start}); }
    qsizetype frameCount() const { return 1 + std::ssize(moves) * pace.framesPerMove; }
};

/// The smallest rectangle that holds what changed since the last frame, and how long the frame shows.
struct Frame {
    QImage image;
    QPoint at;
    qint64 startMs = 0;
    qint64 endMs = 0;
};

/// Draws the frames in turn, the whole board first. Only one canvas is kept.
void forEachFrame(const Animation& animation, const std::function<void(const Frame&)>& take,
                  const Progress& progress);

} // namespace skn
