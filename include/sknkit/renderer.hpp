#pragma once

#include <sknkit/skin.hpp>

namespace sknkit {

/// Copy this rectangle of the texture to this place of the picture, blending by its alpha.
struct Sprite {
    QRect source;
    QPoint target;
};

struct DrawList {
    QSize size;
    /// Where the cell 0, 0 lies in the picture. Tall sprites stand out above it.
    QPoint origin;
    /// From the bottom up, the background first.
    std::vector<Sprite> sprites;
};

/// A skin at one size, for a game that moves. It shows a board while its last move is under way: `time` runs
/// from 0, where that move starts, to 1, where the board is at rest. A value that is cheap to copy, and
/// thread-safe.
class SKNKIT_API Renderer {
public:
    /// Without a width, tiles have the skin's own size.
    static Result<Renderer> create(const Skin& skin, std::optional<int> tileWidth = std::nullopt);

    QSize tileSize() const;
    /// The pixels of `sknkit render` and `sknkit animate`.
    Result<QImage> draw(const Board& board, double time = 1) const;
    /// The same picture for another engine to draw, from texture().
    Result<DrawList> drawList(const Board& board, double time = 1) const;
    /// One picture that holds the sprites of every draw list. It is not premultiplied.
    Result<QImage> texture() const;

private:
    friend struct Access;
    struct Data;
    Renderer() = default;

    std::shared_ptr<const Data> data_;
};

} // namespace sknkit
