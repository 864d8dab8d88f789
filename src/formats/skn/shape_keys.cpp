#include "formats/skn/shape_keys.hpp"

#include "io/images.hpp"
#include "io/limits.hpp"
#include "skin/large_sprites.hpp"
#include "skin/pixels.hpp"
#include "skin/scaling.hpp"

#include <QRegularExpression>
#include <set>

namespace skn {
namespace {

/// Empty unless the text is `count` whole numbers, with commas or an x between them.
std::vector<int> wholeNumbersIn(const QString& text, qsizetype count) {
    static const QRegularExpression between("[,xX]");
    std::vector<int> numbers;
    for (const QString& part : text.split(between)) {
        bool valid = false;
        numbers.push_back(part.trimmed().toShort(&valid));
        if (!valid)
            return {};
    }
    return std::ssize(numbers) == count ? numbers : std::vector<int>();
}

/// The squares that cover a picture, in reading order.
std::vector<QRect> partsCovering(QSize picture, int side) {
    std::vector<QRect> parts;
    for (int y = 0; y < picture.height(); y += side)
        for (int x = 0; x < picture.width(); x += side)
            parts.emplace_back(x, y, side, side);
    return parts;
}

void warnOfShape(SknKey key, const QString& value, const QString& expected, const KeyIndex& index,
                 Diagnostics& diagnostics) {
    diagnostics.warn(Code::BadNumber, index.placeOf(key),
                     i18n("{} has {}, which is left out; expected {}", key.name, quoted(value), expected));
}

QSize readCell(const KeyIndex& index, QSize square, Diagnostics& diagnostics) {
    const QString text = toQString(index.value(keys::cell));
    const std::vector<int> sides = wholeNumbersIn(text, 2);
    if (!sides.empty() && std::ranges::min(sides) > 0 && std::ranges::max(sides) == square.width())
        return {sides[0], sides[1]};
    if (!text.isEmpty())
        warnOfShape(keys::cell, text,
                    i18n("a width and a height, the larger of which is the strip's {} px", square.width()),
                    index, diagnostics);
    return square;
}

/// Returns the tiles that are parts of large sprites.
std::set<int> readLarge(const KeyIndex& index, Skin& skin, QSize cell, Diagnostics& diagnostics) {
    const int count = static_cast<int>(skin.tiles.size());
    std::set<int> used;
    for (const QString& entry : toQString(index.value(keys::large)).split('|', Qt::SkipEmptyParts)) {
        const std::vector<int> numbers = wholeNumbersIn(QString(entry).replace(':', ','), 6);
        const QRect area = numbers.empty() ? QRect() : QRect(numbers[1], numbers[2], numbers[3], numbers[4]);
        const bool isPlaced = !area.isEmpty() && checkOverlap(area, cell, {}) && numbers[0] >= 0 &&
                              numbers[0] < count && numbers[5] >= 0;
        const std::vector<QRect> parts =
            partsCovering(isPlaced ? area.size() : QSize(), skin.tileSize.width());
        int next = isPlaced ? numbers[5] : 0;
        const int end = next + static_cast<int>(parts.size());
        // No tile is a part twice, so the sprites take no more memory than the strip.
        if (!isPlaced || end > count || used.lower_bound(next) != used.lower_bound(end)) {
            warnOfShape(keys::large, entry.trimmed(),
                        i18n("TILE:X,Y,WIDTH,HEIGHT,FIRST, where the parts from FIRST on are in the strip"),
                        index, diagnostics);
            continue;
        }
        QImage image = blankImage(area.size());
        for (const QRect& part : parts) {
            paste(image, part.topLeft(), skin.tiles[next].visible(), {{}, (part & image.rect()).size()});
            used.insert(next++);
        }
        skin.tiles[numbers[0]].large = {image, area.topLeft()};
    }
    return used;
}

} // namespace

QSize stripTileOf(QSize cell) {
    return cell.expandedTo(cell.transposed());
}

void readShapes(const KeyIndex& index, Skin& skin, Diagnostics& diagnostics) {
    skin.trim = readTrim(index, diagnostics);
    if (skin.tiles.empty())
        return;
    const QSize cell = readCell(index, skin.tileSize, diagnostics);
    const std::set<int> parts = readLarge(index, skin, cell, diagnostics);
    for (int last = static_cast<int>(skin.tiles.size()) - 1;
         last > 0 && parts.contains(last) && skin.keysOfTile(last).isEmpty() && !skin.isFrame(last); --last)
        skin.tiles.pop_back();
    for (Tile& tile : skin.tiles)
        tile.image = stretchedImage(tile.image, cell);
    if (cell != skin.tileSize)
        skin.wallTopOffset = Scale{skin.tileSize, cell}.of(skin.wallTopOffset);
    skin.tileSize = cell;
}

QMargins readTrim(const KeyIndex& index, Diagnostics& diagnostics) {
    const QString text = toQString(index.value(keys::trim));
    const std::vector<int> sides = wholeNumbersIn(text, 4);
    if (!sides.empty() && std::ranges::min(sides) >= 0 && std::ranges::max(sides) <= limits::tileSide)
        return {sides[0], sides[1], sides[2], sides[3]};
    if (!text.isEmpty())
        warnOfShape(keys::trim, text, i18n("four numbers of pixels: left, top, right and bottom"), index,
                    diagnostics);
    return {};
}

std::vector<Tile> stripTilesOf(const std::vector<Tile>& tiles) {
    const QSize square = stripTileOf(tiles.front().image.size());
    std::vector<Tile> strip;
    strip.reserve(tiles.size());
    for (const Tile& tile : tiles)
        strip.push_back({stretchedImage(tile.image, square), tile.keyed});
    for (const Tile& tile : tiles)
        for (const QRect& part : partsCovering(tile.large.image.size(), square.width()))
            strip.push_back({tile.large.image.copy(part)});
    return strip;
}

void storeShapes(SknText& text, const std::vector<Tile>& tiles) {
    const QSize cell = tiles.front().image.size();
    cell == stripTileOf(cell) ? text.remove(keys::cell) : text.set(keys::cell, qformat("{}", cell));
    QStringList entries;
    std::size_t first = tiles.size();
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        if (const QRect area = tiles[index].large.area(); tiles[index].isLarge()) {
            entries << qformat("{}:{},{},{},{},{}", index, area.x(), area.y(), area.width(), area.height(),
                               first);
            first += partsCovering(area.size(), stripTileOf(cell).width()).size();
        }
    }
    entries.isEmpty() ? text.remove(keys::large) : text.set(keys::large, entries.join(" | "));
}

void storeTrim(SknText& text, QMargins trim) {
    trim.isNull()
        ? text.remove(keys::trim)
        : text.set(keys::trim, qformat("{},{},{},{}", trim.left(), trim.top(), trim.right(), trim.bottom()));
}

} // namespace skn
