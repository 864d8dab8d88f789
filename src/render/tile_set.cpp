#include "render/tile_set.hpp"

#include "skin/cut_out.hpp"
#include "skin/large_sprites.hpp"

namespace skn {

TileSet::TileSet(Skin skin, QSize tileSize, Filter filter)
    : skin_(std::move(skin)), scale_{skin_.tileSize, tileSize}, filter_(chooseFilter(skin_, filter)),
      hasLargeSprites_(skin_.hasLargeSprites()) {
    if (const QRect reach = scale_.of(reachOf(skin_)); hasLargeSprites_)
        reach_ = {-reach.left(), -reach.top(), reach.right() + 1 - tileSize.width(),
                  reach.bottom() + 1 - tileSize.height()};
    for (const Slot slot : allSlots) {
        if (const std::optional<int> index = skin_.resolvedIndex(slot)) {
            tiles_[slot] = entryOfTile(*index);
            const std::span<const int> frames =
                posePartsOf(slot) ? skin_.framesOf(slot) : std::span<const int>();
            for (const int frame : frames.empty() ? std::span(&*index, 1) : frames)
                moving_[slot].push_back(
                    add([this, slot, frame] { return movingFigure(skin_, slot, frame); }));
        }
    }
    for (const auto& [slot, frames] : skin_.frames)
        for (const int index : frames)
            entryOfTile(index);
    const QSize small = defaultMarkerSize(tileSize);
    const QPoint centred((tileSize.width() - small.width()) / 2, (tileSize.height() - small.height()) / 2);
    for (const auto& [marker, piece] : piecesOfMarkers)
        if (tiles_[marker] == nullptr && tiles_[piece] != nullptr)
            tiles_[marker] = addImage(
                [this, slot = piece] { return withoutGround(skin_, slot, *skin_.resolvedIndex(slot)); },
                {centred, small});
    pattern_ = entryOfPattern();
}

const TileSet::Entry* TileSet::add(std::function<Figure()> make) {
    Entry& entry = entries_.emplace_back();
    entry.make = [this, make = std::move(make)] {
        const Figure own = make();
        const QRect area = scale_.of(own.area());
        return Figure{scaledForDrawing(own.image, area.size(), filter_), area.topLeft()};
    };
    return &entry;
}

const TileSet::Entry* TileSet::addImage(std::function<QImage()> make, QRect scaledArea) {
    Entry& entry = entries_.emplace_back();
    entry.make = [this, make = std::move(make), scaledArea] {
        return Figure{scaledForDrawing(make(), scaledArea.size(), filter_), scaledArea.topLeft()};
    };
    return &entry;
}

const TileSet::Entry* TileSet::entryOfTile(int index) {
    const Entry*& entry = byIndex_[index];
    if (entry == nullptr)
        entry = add([this, index] { return skin_.tiles[index].figure(); });
    return entry;
}

const TileSet::Entry* TileSet::entryOfPattern() {
    if (!skin_.background.isNull())
        return addImage([this] { return skin_.background; }, {{}, scale_.of(skin_.background.size())});
    // A pattern cannot overlap, so of a large ground it has the part within the cell.
    if (const std::optional<int> index = skin_.resolvedIndex(Slot::Outside);
        index && skin_.tiles[*index].isLarge())
        return addImage([this] { return skin_.imageOf(Slot::Outside); }, {{}, tileSize()});
    return tiles_[Slot::Outside];
}

const Figure* TileSet::figureAt(const Entry* entry) {
    if (entry == nullptr)
        return nullptr;
    std::call_once(entry->made, [entry] { entry->figure = entry->make(); });
    return &entry->figure;
}

std::vector<const QImage*> TileSet::images() const {
    std::vector<const QImage*> all;
    all.reserve(entries_.size());
    for (const Entry& entry : entries_)
        all.push_back(&figureAt(&entry)->image);
    return all;
}

const Figure* TileSet::movingTile(Slot slot, double progress) const {
    const std::vector<const Entry*>& frames = moving_[slot];
    const auto frame = static_cast<std::size_t>(std::max(progress, 0.0) * static_cast<double>(frames.size()));
    return frames.empty() ? nullptr : figureAt(frames[std::min(frame, frames.size() - 1)]);
}

const Figure* TileSet::frame(Slot slot, int tick) const {
    const std::span<const int> frames = skin_.framesOf(slot);
    return frames.empty() ? nullptr : figureAt(byIndex_.at(frames[tick % frames.size()]));
}

} // namespace skn
