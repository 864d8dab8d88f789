#pragma once

#include "skin/scaling.hpp"

#include <deque>
#include <functional>
#include <mutex>

namespace skn {

/// A skin's images at one tile size, ready to draw. Each is keyed and scaled when it is first asked for.
/// Several threads may draw from one set.
class TileSet {
public:
    TileSet(Skin skin, QSize tileSize, Filter filter = Filter::Auto);
    Q_DISABLE_COPY_MOVE(TileSet)
    ~TileSet() = default;

    const Skin& skin() const { return skin_; }
    QSize tileSize() const { return scale_.to; }
    QPoint wallTopOffset() const { return scale_.of(skin_.wallTopOffset); }
    QMargins trim() const { return scale_.of(skin_.trim); }
    bool hasLargeSprites() const { return hasLargeSprites_; }
    /// How far any sprite is drawn past the edges of its cell.
    QMargins reach() const { return reach_; }

    /// What is drawn for a slot, after fallbacks. Like the others, null if the skin has nothing for it.
    const Figure* tile(Slot slot) const { return figureAt(tiles_[slot]); }
    /// A box or a man without the ground that may be painted into its tile. A man shows the frame for this
    /// much of his move, from 0 to 1.
    const Figure* movingTile(Slot slot, double progress) const;
    /// The background image, else Outside, else Floor.
    const QImage* pattern() const { return pattern_ == nullptr ? nullptr : &figureAt(pattern_)->image; }
    /// The tile of one of animatedSlots at this tick of its animation; null if it has none.
    const Figure* frame(Slot slot, int tick) const;
    /// All that a scene can point to.
    std::vector<const QImage*> images() const;

private:
    struct Entry {
        std::function<Figure()> make;
        mutable std::once_flag made;
        mutable Figure figure;
    };

    /// `make` gives the figure in the skin's own pixels.
    const Entry* add(std::function<Figure()> make);
    const Entry* addImage(std::function<QImage()> make, QRect scaledArea);
    const Entry* entryOfTile(int index);
    const Entry* entryOfPattern();
    static const Figure* figureAt(const Entry* entry);

    Skin skin_;
    Scale scale_;
    Filter filter_;
    bool hasLargeSprites_;
    QMargins reach_;
    std::deque<Entry> entries_;
    std::map<int, const Entry*> byIndex_;
    PerSlot<const Entry*> tiles_;
    PerSlot<std::vector<const Entry*>> moving_;
    const Entry* pattern_ = nullptr;
};

} // namespace skn
