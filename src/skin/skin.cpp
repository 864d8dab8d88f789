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

QImage Skin::imageOf(Slot slot) const {
    const std::optional<int> index = resolvedIndex(slot);
    return index ? tiles[*index].visible() : QImage();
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

int Skin::intern(const QImage& image) {
    assert(image.size() == tileSize);
    const QImage plain = image.convertToFormat(QImage::Format_ARGB32);
    const auto found =
        std::ranges::find_if(tiles, [&](const Tile& tile) { return !tile.keyed && tile.image == plain; });
    const auto index = static_cast<int>(found - tiles.begin());
    if (found == tiles.end())
        tiles.push_back({plain});
    return index;
}

} // namespace skn
