#include "skin/tile_limits.hpp"

#include "io/limits.hpp"

namespace skn {

Status checkTileLimits(QSize tile, qint64 count, const Place& place) {
    if (tile.width() > limits::tileSide || tile.height() > limits::tileSide)
        return fail(Code::TileTooLarge, place,
                    i18n("tiles of {} are past the limit of {} px a side", tile, limits::tileSide));
    if (count > limits::tiles)
        return fail(Code::TooManyTiles, place,
                    i18np("%n tiles are past the limit of {}", count, limits::tiles));
    if (count * tile.width() * tile.height() > limits::imagePixels)
        return fail(Code::ImageTooLarge, place,
                    i18np("%n tiles of {} are past the limit of {} megapixels", count, tile,
                          limits::imagePixels / 1'000'000));
    return {};
}

} // namespace skn
