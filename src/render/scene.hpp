#pragma once

#include "render/cell_rules.hpp"
#include "render/tile_set.hpp"

namespace skn {

/// A move that is under way. The board already shows where it ends.
struct Glide {
    Move move;
    double progress = 1; ///< From 0 to 1.
};

/// A selected piece and the cells that it can reach.
struct Marks {
    Cell selected;
    const Grid<bool>* reachable = nullptr;
    int tick = 0; ///< Of the piece's animation.
};

/// Everything that decides what a board looks like, the skin aside.
struct Stage {
    const Board& board;
    Pose pose;
    std::optional<Glide> glide;
    std::optional<Marks> marks;
    /// Set once the level is won: the tick of every piece's animation.
    std::optional<int> winTick;
};

/// The board while the move that led to it is under way, from 0 to 1. At 1 it is at rest.
inline Stage stageDuring(const Board& board, Move move, double progress) {
    return {board, Pose::after(move), progress < 1 ? std::optional(Glide{move, progress}) : std::nullopt};
}

enum class Backdrop { Skin, None };

struct Sprite {
    const QImage* image;
    QRect part; ///< Of the image.
    QPoint at;  ///< Of that part.
};

/// What to draw, from the bottom up. Positions are pixels from the board's top left corner.
/// It points into the TileSet that it was made with.
struct Scene {
    QRect area;
    const QImage* pattern = nullptr; ///< Tiled from the board's corner, under the sprites.
    std::vector<Sprite> sprites;
};

/// The part of a stage that lies in `area`, which may reach past the board. Takes time in proportion to the
/// area.
Scene sceneOf(const Stage& stage, const TileSet& tiles, QRect area, Backdrop backdrop = Backdrop::Skin);

QRect areaOf(Cell cell, QSize tile);
QRect areaOf(const Board& board, QSize tile, int marginCells = 0);
/// All that large sprites may cover, wherever the board's pieces go, in the skin's own pixels. Null if the
/// skin has none.
QRect overhangingAreaOf(const Board& board, const Skin& skin);
/// The cells that a move changed on the board that it led to.
QRect areaOfMove(const Board& after, Move move, QSize tile);

} // namespace skn
