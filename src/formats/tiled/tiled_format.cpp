#include "formats/tiled/tiled_format.hpp"

#include "io/files.hpp"
#include "io/images.hpp"
#include "skin/pixels.hpp"

namespace skn {
namespace {

constexpr int tiledColumns = 8;

void writeTileKeys(XmlWriter& xml, const Skin& skin, const PerSlot<std::optional<int>>& ids, int count) {
    std::vector<QStringList> keysById(count);
    for (const Slot slot : allSlots)
        if (skin.indices[slot] || wallMaskOf(slot))
            keysById[*ids[slot]] << keyOf(slot);
    for (int id = 0; id < count; ++id) {
        xml.open("tile", {{"id", id}});
        writeTiledProperties(xml, {{"keys", keysById[id].join(' ')}});
        xml.close();
    }
}

// Open sides get a colour of their own, because Tiled drops an id that is all zeros.
void writeWangSet(XmlWriter& xml) {
    xml.open("wangsets");
    xml.open("wangset", {{"name", "Walls"}, {"type", "edge"}, {"tile", 15}});
    xml.empty("wangcolor", {{"name", "wall"}, {"color", "#b5533c"}, {"tile", 15}, {"probability", 1}});
    xml.empty("wangcolor", {{"name", "open"}, {"color", "#7fb069"}, {"tile", 0}, {"probability", 1}});
    for (const WallMask mask : allWallMasks) {
        QStringList edges;
        for (const Side side : allSides)
            edges << (mask.joins(side) ? "1,0" : "2,0");
        xml.empty("wangtile", {{"tileid", mask.bits}, {"wangid", edges.join(',')}});
    }
    xml.close();
    xml.close();
}

} // namespace

void writeTiledProperties(XmlWriter& xml, std::initializer_list<std::pair<const char*, QString>> properties) {
    xml.open("properties");
    for (const auto& [name, value] : properties)
        if (!value.isEmpty())
            xml.empty("property", {{"name", name}, {"value", value}});
    xml.close();
}

// A terrain needs a tile of its own for each wall, so they come first even where they look the same.
PerSlot<std::optional<int>> tiledTileIds(const Skin& skin) {
    PerSlot<std::optional<int>> ids;
    std::map<int, int> idOfIndex;
    for (const WallMask mask : allWallMasks) {
        ids[wallSlot(mask)] = mask.bits;
        idOfIndex.emplace(*skin.resolvedIndex(wallSlot(mask)), mask.bits);
    }
    int next = static_cast<int>(allWallMasks.size());
    for (const Slot slot : allSlots) {
        if (const std::optional<int> index = skin.resolvedIndex(slot); index && !ids[slot]) {
            const auto [entry, isNew] = idOfIndex.emplace(*index, next);
            next += isNew ? 1 : 0;
            ids[slot] = entry->second;
        }
    }
    return ids;
}

Result<FileSet> writeTiled(const Skin& skin, const QString& path, Diagnostics& /*diagnostics*/) {
    const PerSlot<std::optional<int>> ids = tiledTileIds(skin);
    std::vector<QImage> images;
    for (const Slot slot : allSlots) {
        if (ids[slot]) {
            images.resize(std::max<std::size_t>(images.size(), *ids[slot] + 1));
            images[*ids[slot]] = skin.imageOf(slot);
        }
    }
    const int count = static_cast<int>(images.size());
    const QImage sheet = sheetOf(images, tiledColumns);
    const QString imageName = safeFileName(stemOf(path)) + "-tileset.png";
    const Description& description = skin.description;

    XmlWriter xml;
    xml.open("tileset", {{"version", "1.8"},
                         {"name", description.title},
                         {"tilewidth", skin.tileSize.width()},
                         {"tileheight", skin.tileSize.height()},
                         {"tilecount", count},
                         {"columns", tiledColumns}});
    writeTiledProperties(xml, {{"title", description.title},
                               {"copyright", description.credit()},
                               {"email", description.email},
                               {"url", description.url}});
    xml.empty("image", {{"source", imageName}, {"width", sheet.width()}, {"height", sheet.height()}});
    writeTileKeys(xml, skin, ids, count);
    writeWangSet(xml);
    return FileSet{{pathBeside(path, imageName), encodePng(sheet)}, {path, std::move(xml).finish()}};
}

const SkinFormat& tiledFormat() {
    using enum Feature;
    static const SkinFormat format{.name = "tiled",
                                   .label = "Tiled",
                                   .extensions = {"tsx"},
                                   .write = writeTiled,
                                   .features = {PushPoses, StandingPose, Markers, Maps}};
    return format;
}

} // namespace skn
