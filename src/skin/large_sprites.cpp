#include "skin/large_sprites.hpp"

#include "io/limits.hpp"
#include "skin/pixels.hpp"
#include "skin/scaling.hpp"
#include "skin/sprite_edits.hpp"

namespace skn {

QRect seenPartOf(const QImage& image) {
    const auto isSeen = [](QRgb pixel) { return qAlpha(pixel) > 0; };
    QRect seen;
    for (int y = 0; y < image.height(); ++y) {
        const std::span<const QRgb> row = constRow(image, y);
        const auto first = static_cast<int>(std::ranges::find_if(row, isSeen) - row.begin());
        const auto end = static_cast<int>(row.rend() - std::find_if(row.rbegin(), row.rend(), isSeen));
        if (first < end)
            seen |= QRect(first, y, end - first, 1);
    }
    return seen;
}

Figure standingOn(QSize cell, const QImage& sprite) {
    return {sprite, {(cell.width() - sprite.width()) / 2, cell.height() - sprite.height()}};
}

Status checkOverlap(QRect area, QSize cell, const Place& place) {
    const int across = limits::overlapCells * cell.width();
    const int down = limits::overlapCells * cell.height();
    if (QRect({}, cell).adjusted(-across, -down, across, down).contains(area) &&
        qint64{area.width()} * area.height() <= limits::imagePixels)
        return {};
    return fail(
        Code::TileTooLarge, place,
        i18n("a sprite of {} on a cell of {} is past the limit: it may reach {} cells beyond each side",
             area.size(), cell, limits::overlapCells));
}

Tile tileShowing(const Figure& figure, QSize cell, Slot slot) {
    const QImage whole = figure.image.convertToFormat(QImage::Format_ARGB32);
    // What lies beyond an image is copied as see-through.
    const QImage inCell = whole.copy(QRect(-figure.offset, cell));
    const QRect seen = seenPartOf(whole);
    if (seen.isEmpty() || QRect(-figure.offset, cell).contains(seen))
        return {inCell};
    const Figure large{whole.copy(seen), figure.offset + seen.topLeft()};
    if (slot == Slot::Floor || slot == Slot::Goal || slot == Slot::Outside)
        return {.image = inCell, .large = large};
    if (slot != Slot::Wall && slot != Slot::WallTop && !wallMaskOf(slot))
        return {.image = fittedSprite(large.image, cell), .large = large};
    const QRect withCell = large.area() | QRect({}, cell);
    return {.image = scaledImage(whole.copy(withCell.translated(-figure.offset)), cell, Filter::Smooth),
            .large = large};
}

QRect reachOf(const Skin& skin, const std::function<bool(Slot)>& isChosen) {
    QRect reach({}, skin.tileSize);
    for (const Slot slot : allSlots) {
        if (!skin.indices[slot] && !skin.frames.contains(slot))
            continue;
        std::vector<int> used(skin.framesOf(slot).begin(), skin.framesOf(slot).end());
        if (skin.indices[slot])
            used.push_back(*skin.indices[slot]);
        for (const int index : isChosen(slot) ? used : std::vector<int>())
            if (const Tile& tile = skin.tiles[index]; tile.isLarge())
                reach |= tile.large.area().translated(slot == Slot::WallTop ? skin.wallTopOffset : QPoint());
    }
    return reach;
}

QRect reachOf(const Skin& skin) {
    // The tile beyond the walls is a pattern, which cannot overlap.
    return reachOf(skin, [](Slot slot) { return slot != Slot::Outside; });
}

} // namespace skn
