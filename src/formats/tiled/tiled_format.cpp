#include "formats/tiled/tiled_format.hpp"

#include "io/files.hpp"
#include "io/images.hpp"
#include "skin/pixels.hpp"

namespace skn {
namespace {

constexpr int tiledColumns = 8;

/// What the XML and the JSON form of a tile set both say.
struct TiledSheet {
    QString imageName;
    QImage image;
    std::vector<QStringList> keysById;
    TiledProperties properties;
    /// All tiles of a set have one size, so each has room for the largest sprite.
    QSize tile;
    /// Tiled puts a tile's bottom left corner on that of its cell, and then moves it by this.
    QPoint offset;

    int count() const { return static_cast<int>(keysById.size()); }
    FileContent fileBeside(const QString& path) const {
        return {pathBeside(path, imageName), encodePng(image)};
    }
};

TiledSheet tiledSheetOf(const Skin& skin, const QString& path) {
    const PerSlot<std::optional<int>> ids = tiledTileIds(skin);
    QRect room({}, skin.tileSize);
    for (const Slot slot : allSlots)
        room |= skin.tileOf(slot).large.area();
    std::vector<QImage> images;
    std::vector<QStringList> keysById;
    for (const Slot slot : allSlots) {
        if (!ids[slot])
            continue;
        images.resize(std::max<std::size_t>(images.size(), *ids[slot] + 1));
        keysById.resize(images.size());
        const Figure figure = skin.tileOf(slot).figure();
        images[*ids[slot]] = figure.image.copy(room.translated(-figure.offset));
        if (skin.indices[slot] || wallMaskOf(slot))
            keysById[*ids[slot]] << keyOf(slot);
    }
    const Description& description = skin.description;
    return {safeFileName(stemOf(path)) + "-tileset.png",
            sheetOf(images, tiledColumns),
            keysById,
            {{"title", description.title},
             {"copyright", description.credit()},
             {"email", description.email},
             {"url", description.url}},
            room.size(),
            {room.left(), room.bottom() + 1 - skin.tileSize.height()}};
}

struct WangColour {
    const char* name;
    const char* colour;
    int tile;
};
// Open sides get a colour of their own, because Tiled drops an id that is all zeros.
constexpr std::array wangColours{WangColour{"wall", "#b5533c", 15}, WangColour{"open", "#7fb069", 0}};

/// Edges and corners in turn, clockwise from the top. Colours count from 1.
QVariantList wangIdOf(WallMask mask) {
    QVariantList id;
    for (const Side side : allSides)
        id << (mask.joins(side) ? 1 : 2) << 0;
    return id;
}

void writeWangSet(XmlWriter& xml) {
    xml.open("wangsets");
    xml.open("wangset", {{"name", "Walls"}, {"type", "edge"}, {"tile", 15}});
    for (const auto& [name, colour, tile] : wangColours)
        xml.empty("wangcolor", {{"name", name}, {"color", colour}, {"tile", tile}, {"probability", 1}});
    for (const WallMask mask : allWallMasks)
        xml.empty("wangtile",
                  {{"tileid", mask.bits}, {"wangid", QVariant(wangIdOf(mask)).toStringList().join(',')}});
    xml.close();
    xml.close();
}

QJsonObject wangSetJson() {
    QJsonArray colours;
    for (const auto& [name, colour, tile] : wangColours)
        colours << QJsonObject{{"name", name}, {"color", colour}, {"tile", tile}, {"probability", 1}};
    QJsonArray tiles;
    for (const WallMask mask : allWallMasks)
        tiles << QJsonObject{{"tileid", mask.bits}, {"wangid", QJsonArray::fromVariantList(wangIdOf(mask))}};
    return {{"name", "Walls"}, {"type", "edge"}, {"tile", 15}, {"colors", colours}, {"wangtiles", tiles}};
}

} // namespace

QJsonArray tiledPropertiesJson(const TiledProperties& properties) {
    QJsonArray json;
    for (const auto& [name, value] : properties)
        if (!value.isEmpty())
            json << QJsonObject{{"name", name}, {"type", "string"}, {"value", value}};
    return json;
}

void writeTiledProperties(XmlWriter& xml, const TiledProperties& properties) {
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
    const TiledSheet sheet = tiledSheetOf(skin, path);
    XmlWriter xml;
    xml.open("tileset", {{"version", "1.8"},
                         {"name", skin.description.title},
                         {"tilewidth", sheet.tile.width()},
                         {"tileheight", sheet.tile.height()},
                         {"tilecount", sheet.count()},
                         {"columns", tiledColumns}});
    if (!sheet.offset.isNull())
        xml.empty("tileoffset", {{"x", sheet.offset.x()}, {"y", sheet.offset.y()}});
    writeTiledProperties(xml, sheet.properties);
    xml.empty(
        "image",
        {{"source", sheet.imageName}, {"width", sheet.image.width()}, {"height", sheet.image.height()}});
    for (int id = 0; id < sheet.count(); ++id) {
        xml.open("tile", {{"id", id}});
        writeTiledProperties(xml, {{"keys", sheet.keysById[id].join(' ')}});
        xml.close();
    }
    writeWangSet(xml);
    return FileSet{sheet.fileBeside(path), {path, std::move(xml).finish()}};
}

EmbeddedTileSet embeddedTileSet(const Skin& skin, const QString& mapPath) {
    const TiledSheet sheet = tiledSheetOf(skin, mapPath);
    QJsonArray tiles;
    for (int id = 0; id < sheet.count(); ++id)
        tiles << QJsonObject{{"id", id},
                             {"properties", tiledPropertiesJson({{"keys", sheet.keysById[id].join(' ')}})}};
    return {{{"firstgid", 1},
             {"name", skin.description.title},
             {"tilewidth", sheet.tile.width()},
             {"tileheight", sheet.tile.height()},
             {"tilecount", sheet.count()},
             {"columns", tiledColumns},
             {"tileoffset", QJsonObject{{"x", sheet.offset.x()}, {"y", sheet.offset.y()}}},
             {"margin", 0},
             {"spacing", 0},
             {"image", sheet.imageName},
             {"imagewidth", sheet.image.width()},
             {"imageheight", sheet.image.height()},
             {"properties", tiledPropertiesJson(sheet.properties)},
             {"tiles", tiles},
             {"wangsets", QJsonArray{wangSetJson()}}},
            sheet.fileBeside(mapPath)};
}

const SkinFormat& tiledFormat() {
    using enum Feature;
    static const SkinFormat format{.name = "tiled",
                                   .label = "Tiled",
                                   .extensions = {"tsx"},
                                   .write = writeTiled,
                                   .features = {LargeSprites, PushPoses, StandingPose, Markers, Maps}};
    return format;
}

} // namespace skn
