#include "render/tile_set.hpp"

#include "skin/cut_out.hpp"

namespace skn {

TileSet::TileSet(Skin skin, QSize tileSize, Filter filter)
    : skin_(std::move(skin)), scale_{skin_.tileSize, tileSize}, filter_(chooseFilter(skin_, filter)) {
    for (const Slot slot : allSlots) {
        if (const std::optional<int> index = skin_.resolvedIndex(slot)) {
            tiles_[slot] = entryOfTile(*index);
            const std::span<const int> frames =
                posePartsOf(slot) ? skin_.framesOf(slot) : std::span<const int>();
            for (const int frame : frames.empty() ? std::span(&*index, 1) : frames)
                moving_[slot].push_back(
                    add([this, slot, frame] { return withoutGround(skin_, slot, frame); }, tileSize));
        }
    }
    for (const auto& [slot, frames] : skin_.frames)
        for (const int index : frames)
            entryOfTile(index);
    for (const auto& [marker, piece] : piecesOfMarkers)
        if (tiles_[marker] == nullptr && tiles_[piece] != nullptr)
            tiles_[marker] =
                add([this, slot = piece] { return withoutGround(skin_, slot, *skin_.resolvedIndex(slot)); },
                    defaultMarkerSize(tileSize));
    pattern_ = skin_.background.isNull()
                   ? tiles_[Slot::Outside]
                   : add([this] { return skin_.background; }, scale_.of(skin_.background.size()));
}

const TileSet::Entry* TileSet::add(std::function<QImage()> make, QSize size) {
    Entry& entry = entries_.emplace_back();
    entry.make = [this, make = std::move(make), size] { return scaledForDrawing(make(), size, filter_); };
    return &entry;
}

const TileSet::Entry* TileSet::entryOfTile(int index) {
    const Entry*& entry = byIndex_[index];
    if (entry == nullptr)
        entry = add([this, index] { return skin_.tiles[index].visible(); }, tileSize());
    return entry;
}

const QImage* TileSet::imageAt(const Entry* entry) {
    if (entry == nullptr)
        return nullptr;
    std::call_once(entry->made, [entry] { entry->image = entry->make(); });
    return &entry->image;
}

const QImage* TileSet::movingTile(Slot slot, double progress) const {
    const std::vector<const Entry*>& frames = moving_[slot];
    const auto frame = static_cast<std::size_t>(std::max(progress, 0.0) * static_cast<double>(frames.size()));
    return frames.empty() ? nullptr : imageAt(frames[std::min(frame, frames.size() - 1)]);
}

const QImage* TileSet::frame(Slot slot, int tick) const {
    const std::span<const int> frames = skin_.framesOf(slot);
    return frames.empty() ? nullptr : imageAt(byIndex_.at(frames[tick % frames.size()]));
}

} // namespace skn
