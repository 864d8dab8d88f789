#include "skin/checks/measures.hpp"
#include "skin/checks/rules.hpp"
#include "skin/pixels.hpp"

#include <algorithm>
#include <set>

namespace skn {
namespace {

QString hexColour(QRgb colour) {
    return qformat("#{:06X}", colour & RGB_MASK);
}

struct PixelCount {
    int count = 0;
    QPoint first;
};

template <class Test>
PixelCount countPixels(const QImage& image, Test test) {
    PixelCount found;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (test(QPoint(x, y), constRow(image, y)[x]) && found.count++ == 0)
                found.first = {x, y};
    return found;
}

// A real backdrop runs along much of the tile's border.
bool keyIsArtwork(const QImage& tile) {
    const QRgb key = keyColourOf(tile);
    if (qAlpha(key) == 0)
        return countPixels(tile, [key](QPoint, QRgb pixel) {
                   return qAlpha(pixel) == 255 && colourGap(pixel, key) == 0;
               }).count > 0;
    const QRect inner = tile.rect().adjusted(1, 1, -1, -1);
    const auto onBorder = countPixels(
        tile, [&](QPoint at, QRgb pixel) { return !inner.contains(at) && colourGap(pixel, key) <= 24; });
    const std::array otherCorners{tile.rect().topLeft(), tile.rect().topRight(), tile.rect().bottomRight()};
    return onBorder.count < tile.width() + tile.height() &&
           std::ranges::none_of(otherCorners,
                                [&](QPoint corner) { return colourGap(tile.pixel(corner), key) == 0; });
}

PixelCount fringeOf(const QImage& tile) {
    constexpr int closeGap = 72;
    const QRgb key = keyColourOf(tile);
    const auto isKey = [&](QPoint at) { return tile.valid(at) && colourGap(tile.pixel(at), key) == 0; };
    // Almost the key colour is backdrop wherever it lies; a larger gap is a fringe only at the backdrop's
    // edge.
    constexpr int almostGap = 6;
    return countPixels(tile, [&](QPoint at, QRgb pixel) {
        const int gap = colourGap(pixel, key);
        return qAlpha(pixel) > 128 && gap > 0 && gap <= closeGap &&
               (gap <= almostGap || isKey(at + QPoint(1, 0)) || isKey(at - QPoint(1, 0)) ||
                isKey(at + QPoint(0, 1)) || isKey(at - QPoint(0, 1)));
    });
}

// A piece that was painted on its own ground has a rim of that colour, which nobody sees.
bool keyMatchesGround(const Skin& skin, QRgb key) {
    constexpr int likeGap = 40;
    const QImage floor = skin.imageOf(Slot::Floor);
    return std::ranges::any_of(
        std::array{floor, blended(floor, skin.imageOf(Slot::Goal))}, [key](const QImage& ground) {
            return !ground.isNull() && colourGap(meanColour(ground, ground.rect()), key) <= likeGap;
        });
}

// With some room, for what JPEG does to it.
bool isKeyMagenta(QRgb pixel) {
    return qAlpha(pixel) == 255 && colourGap(pixel, qRgb(255, 0, 255)) <= 16;
}

/// Whether magenta lies around something else, as a backdrop does.
bool hasMagentaBackdrop(const QImage& tile, bool isWall) {
    const QRect all = tile.rect();
    const auto corners =
        std::ranges::count_if(std::array{all.topLeft(), all.topRight(), all.bottomLeft(), all.bottomRight()},
                              [&](QPoint corner) { return isKeyMagenta(tile.pixel(corner)); });
    // Art that has its own alpha needs no key, so its magenta is meant.
    if (corners < 2 || !isOpaque(tile) || isFlat(tile))
        return false;
    // A wall may be built of magenta bricks, so there it must go all the way round.
    const QRect inner = all.adjusted(1, 1, -1, -1);
    return !isWall || countPixels(tile, [&](QPoint at, QRgb pixel) {
                          return !inner.contains(at) && !isKeyMagenta(pixel);
                      }).count == 0;
}

} // namespace

void checkUnkeyedMagenta(const Skin& skin, Findings& findings) {
    // Pieces that are painted on a magenta floor have it in their corners by right.
    if (const QImage floor = skin.imageOf(Slot::Floor); !floor.isNull() && isKeyMagenta(floor.pixel(0, 0)))
        return;
    std::set<int> found;
    for (const Slot slot : allSlots) {
        const std::optional<int> index = skin.indices[slot];
        const bool isWall = slot == Slot::Wall || slot == Slot::WallTop || wallMaskOf(slot);
        if (index && slot != Slot::Floor && slot != Slot::Outside && !skin.tiles[*index].keyed &&
            hasMagentaBackdrop(skin.tiles[*index].image, isWall))
            found.insert(*index);
    }
    if (!found.empty())
        findings.addForTile(Code::UnkeyedMagenta, *found.begin(),
                            i18np("a magenta backdrop will be drawn as it is in %n tile: {}; erase it to "
                                  "alpha or, in a .skn, set each tile's Transparent digit to 1",
                                  "a magenta backdrop will be drawn as it is in %n tiles: {}; erase it to "
                                  "alpha or, in a .skn, set each tile's Transparent digit to 1",
                                  std::ssize(found), fmt::join(found, ", ")));
}

void checkColourKeys(const Skin& skin, Findings& findings) {
    for (int index = 0; index < std::ssize(skin.tiles); ++index) {
        const QImage& tile = skin.tiles[index].image;
        const QString keys = skin.keysOfTile(index).join(", ");
        if (!skin.tiles[index].keyed || keys.isEmpty())
            continue;
        const QRgb key = keyColourOf(tile);
        if (keyIsArtwork(tile)) {
            findings.addForTile(Code::KeyIsArtwork, index,
                                i18n("tile {} ({}) is keyed, but its bottom left pixel, {}, is a colour of "
                                     "the artwork, which will get holes; give that pixel the backdrop's "
                                     "colour, or set the tile's Transparent digit to 0",
                                     index, keys, hexColour(key)));
        } else if (const PixelCount fringe = fringeOf(tile);
                   fringe.count >= std::max(3, tile.width() / 4) && !keyMatchesGround(skin, key)) {
            findings.addForTile(Code::KeyFringe, index,
                                i18np("tile {} ({}) has %n pixels close to its key colour {}, the first at "
                                      "{},{}, which will show as a fringe; paint the backdrop in exactly "
                                      "that colour and without anti-aliasing, or use alpha",
                                      fringe.count, index, keys, hexColour(key), fringe.first.x(),
                                      fringe.first.y()));
        }
    }
}

} // namespace skn
