#include "skin/skin.hpp"

#include "skin/pixels.hpp"
#include "skin/sprite_edits.hpp"

#include <algorithm>
#include <cassert>

namespace skn {

QString Description::credit() const {
    return copyright.isEmpty() || notes.isEmpty() ? copyright + notes : copyright + "; " + notes;
}

Description Description::withoutPlaceholder() const {
    Description real = *this;
    if (copyright.trimmed().compare(placeholder, Qt::CaseInsensitive) == 0)
        real.copyright.clear();
    return real;
}

QImage Tile::visible() const {
    return keyed ? withoutColour(image, keyColourOf(image)) : image;
}

std::optional<Slot> Skin::resolve(Slot slot) const {
    for (const Slot candidate : fallbacksOf(slot))
        if (indices[candidate])
            return candidate;
    return std::nullopt;
}

std::optional<int> Skin::resolvedIndex(Slot slot) const {
    return indices[resolve(slot).value_or(slot)];
}

Tile Skin::tileOf(Slot slot) const {
    const std::optional<int> index = resolvedIndex(slot);
    return index ? tiles[*index].unkeyed() : Tile();
}

QStringList Skin::keysOfTile(int index) const {
    QStringList keys;
    for (const Slot slot : allSlots)
        if (indices[slot] == index)
            keys << keyOf(slot);
    return keys;
}

bool Skin::isFrame(int index) const {
    return std::ranges::any_of(
        frames, [index](const auto& entry) { return std::ranges::count(entry.second, index) > 0; });
}

std::span<const int> Skin::framesOf(Slot slot) const {
    for (const Slot candidate : fallbacksOf(slot)) {
        // A man who stands on Man_Down must not walk on the spot.
        if (posePartsOf(candidate) && !posePartsOf(slot))
            break;
        if (const auto found = frames.find(candidate); found != frames.end())
            return found->second;
        if (indices[candidate])
            break;
    }
    return {};
}

int Skin::intern(Tile tile) {
    assert(tile.image.size() == tileSize);
    tile.image.convertTo(QImage::Format_ARGB32);
    const auto index = static_cast<int>(std::ranges::find(tiles, tile) - tiles.begin());
    if (index == std::ssize(tiles))
        tiles.push_back(std::move(tile));
    return index;
}

} // namespace skn
