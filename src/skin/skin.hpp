#pragma once

#include "skin/slot.hpp"

#include <QImage>
#include <QMargins>
#include <QStringList>

#include <algorithm>
#include <map>
#include <span>

namespace skn {

struct Description {
    /// What a template has for its copyright, until its author fills that in.
    static constexpr const char* placeholder = "Your name";

    QString title;
    QString copyright;
    QString email;
    QString url;
    /// Further text, often the licence, which only some formats keep apart from the copyright.
    QString notes;

    /// The copyright and the notes as one line.
    QString credit() const;
    /// The placeholder credits nobody, so readers take it for no copyright at all.
    Description withoutPlaceholder() const;
    friend bool operator==(const Description&, const Description&) = default;
};

/// A picture, and where it lies from the top left corner of its cell.
struct Figure {
    QImage image;
    QPoint offset;

    QRect area() const { return {offset, image.size()}; }
    friend bool operator==(const Figure&, const Figure&) = default;
};

struct Tile {
    QImage image; ///< Format_ARGB32, as painted.
    /// The colour of the bottom left pixel is see-through.
    bool keyed = false;
    /// If it has an image, that is what is drawn, and it reaches past the cell. `image` then only stands in
    /// for it, in formats and views that hold nothing larger than a cell. See skin/large_sprites.hpp.
    Figure large;

    bool isLarge() const { return !large.image.isNull(); }
    /// The image with the colour key applied.
    QImage visible() const;
    /// The same tile with its colour key as alpha.
    Tile unkeyed() const { return {visible(), false, large}; }
    /// What is drawn on a board.
    Figure figure() const { return isLarge() ? large : Figure{visible()}; }
    friend bool operator==(const Tile&, const Tile&) = default;
};

/// A title or credit that is painted into a sheet. It is never drawn, so its tiles keep their first size.
struct PaintedCredits {
    std::vector<QImage> title; ///< One tile, or two if it runs on over the settings tile.
    std::vector<QImage> row;   ///< A row of its own below the others.

    bool isEmpty() const { return title.empty() && row.empty(); }
};

/// The pieces whose frames play while they are selected, and at a win.
inline constexpr std::array animatedSlots{Slot::Man, Slot::ManGoal, Slot::Pack, Slot::PackGoal};

/// Those, and the poses, whose frames play across each move.
inline bool mayHaveFrames(Slot slot) {
    return posePartsOf(slot) || std::ranges::count(animatedSlots, slot) > 0;
}

/// What a skin is, whatever file it came from. Every index in it is that of a tile, and every tile's
/// `image` has `tileSize`.
struct Skin {
    Description description;
    QSize tileSize;
    std::vector<Tile> tiles;
    PerSlot<std::optional<int>> indices;
    /// From the top left corner of a 2x2 block of walls.
    QPoint wallTopOffset;
    QImage background; ///< Null if there is none.
    /// Pixels cut from the sides of walls that face the outside.
    QMargins trim;
    /// For some slots that mayHaveFrames(): the tiles that play in turn. No list is empty.
    std::map<Slot, std::vector<int>> frames;
    /// How far, in percent, a pixel of an opaque piece may differ from the ground and still count as ground.
    int cutOutTolerance = 4;
    PaintedCredits paintedCredits;

    /// The slot itself if it is set, else the first of its fallbacks that is.
    std::optional<Slot> resolve(Slot slot) const;
    std::optional<int> resolvedIndex(Slot slot) const;
    /// What is drawn for the slot, or what stands in for that if it is large; null if nothing is.
    QImage imageOf(Slot slot) const { return tileOf(slot).image; }
    /// The whole tile of that, without a colour key.
    Tile tileOf(Slot slot) const;
    bool hasLargeSprites() const { return std::ranges::any_of(tiles, &Tile::isLarge); }
    QStringList keysOfTile(int index) const;
    bool isFrame(int index) const;
    /// The frames that play for a slot: its own, or those of the slot that it falls back to.
    std::span<const int> framesOf(Slot slot) const;
    QPoint halfTile() const { return {tileSize.width() / 2, tileSize.height() / 2}; }

    /// The index of a tile with this image, which is added unless it is there already.
    int intern(const QImage& image) { return intern(Tile{image}); }
    int intern(Tile tile);
    void assign(Slot slot, const Tile& tile) { indices[slot] = intern(tile); }
    void assign(Slot slot, const QImage& image) { indices[slot] = intern(image); }
};

} // namespace skn
