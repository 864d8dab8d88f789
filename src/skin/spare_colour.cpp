#include "skin/spare_colour.hpp"

#include "skin/pixels.hpp"

#include <algorithm>

namespace skn {
namespace {

/// The colours of all pixels that are not fully see-through.
class UsedColours {
public:
    void add(const QImage& image) {
        for (int y = 0; y < image.height(); ++y)
            for (const QRgb pixel : constRow(image, y))
                if (qAlpha(pixel) > 0)
                    used_[pixel & RGB_MASK] = true;
    }

    bool has(QRgb colour) const { return used_[colour & RGB_MASK]; }

    /// An unused colour close to `wanted`, with the same alpha.
    QRgb spareNear(QRgb wanted) const {
        // The flipped bits are dealt out to blue, green and red in turn, so all low bits are tried first.
        for (QRgb attempt = 0; attempt <= RGB_MASK; ++attempt) {
            QRgb colour = wanted;
            for (unsigned bit = 0; attempt >> bit != 0; ++bit)
                colour ^= (attempt >> bit & 1U) << (bit % 3 * 8 + bit / 3);
            if (!has(colour))
                return colour;
        }
        return wanted;
    }

private:
    std::vector<bool> used_ = std::vector<bool>(std::size_t{RGB_MASK} + 1);
};

} // namespace

std::vector<QImage> withSpareBackdrop(std::span<const Tile> tiles) {
    UsedColours used;
    for (const Tile& tile : tiles)
        used.add(tile.image);
    const QRgb spare = used.spareNear(qRgba(255, 0, 255, 0));
    std::vector<QImage> images;
    for (const Tile& tile : tiles) {
        QImage& image = images.emplace_back(tile.image);
        const QRgb corner = constRow(image, 0)[0];
        // In a keyed tile the colour of a see-through pixel may be the key, and so has a meaning already.
        if (tile.keyed || qAlpha(corner) > 0 || !used.has(corner))
            continue;
        for (int y = 0; y < image.height(); ++y)
            std::ranges::replace_if(
                mutableRow(image, y), [](QRgb pixel) { return qAlpha(pixel) == 0; }, spare);
    }
    return images;
}

QImage withHarmlessCorner(QImage piece) {
    const QRgb corner = piece.pixel(0, 0);
    piece.setPixel(0, 0, 0);
    UsedColours used;
    used.add(piece);
    piece.setPixel(
        0, 0,
        used.spareNear(qRgba(qRed(corner), qGreen(corner), qBlue(corner), std::min(qAlpha(corner), 254))));
    return piece;
}

} // namespace skn
