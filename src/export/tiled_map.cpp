#include "export/tiled_map.hpp"

#include "formats/tiled/tiled_format.hpp"
#include "io/xml.hpp"
#include "render/cell_rules.hpp"

#include <QJsonDocument>

#include <algorithm>

namespace skn {
namespace {

using MaybeSlot = std::optional<Slot>;

MaybeSlot slotIf(bool present, Slot slot) {
    return present ? MaybeSlot(slot) : std::nullopt;
}

struct MapLayer {
    const char* name;
    std::function<MaybeSlot(Cell)> slotAt;
    QPoint offset;
};

std::vector<MapLayer> layersOf(const Board& board, const Skin& skin) {
    // A map has no quarter tiles, so only a wall with floor all around gets floor under it.
    const auto hasFloor = [&](Cell cell) {
        return board.isWall(cell) ? std::ranges::count(floorUnderWall(board, cell), true) == 4
                                  : board.isFloor(cell);
    };
    std::vector<MapLayer> layers{
        {"Background", [](Cell) { return Slot::Outside; }},
        {"Floor", [hasFloor](Cell cell) { return slotIf(hasFloor(cell), Slot::Floor); }},
        {"Goals", [&](Cell cell) { return slotIf(board.isGoal(cell), Slot::Goal); }},
    };
    const auto wallAt = [&](Cell cell) {
        return slotIf(board.isWall(cell), wallSlot(wallMaskAt(board, cell)));
    };
    // Only within one layer does what is nearer cover what is farther.
    if (skin.hasLargeSprites())
        layers.push_back({"Walls and pieces", [&board, wallAt](Cell cell) {
                              return board.isWall(cell) ? wallAt(cell) : pieceAt(board, cell, {});
                          }});
    else
        layers.push_back({"Walls", wallAt});
    if (skin.indices[Slot::WallTop])
        layers.push_back({"Wall tops",
                          [&](Cell cell) { return slotIf(startsWallBlock(board, cell), Slot::WallTop); },
                          skin.wallTopOffset});
    if (!skin.hasLargeSprites())
        layers.push_back({"Pieces", [&](Cell cell) { return pieceAt(board, cell, {}); }});
    return layers;
}

/// A map counts tiles from 1, and 0 is none.
int globalIdOf(MaybeSlot slot, const PerSlot<std::optional<int>>& ids) {
    return slot ? *ids[*slot] + 1 : 0;
}

QJsonArray layersJson(const Board& board, const Skin& skin) {
    const PerSlot<std::optional<int>> ids = tiledTileIds(skin);
    QJsonArray layers;
    for (const MapLayer& layer : layersOf(board, skin)) {
        QJsonArray data;
        for (int y = 0; y < board.height(); ++y)
            for (int x = 0; x < board.width(); ++x)
                data << globalIdOf(layer.slotAt({x, y}), ids);
        layers << QJsonObject{{"type", "tilelayer"},
                              {"id", layers.size() + 1},
                              {"name", layer.name},
                              {"x", 0},
                              {"y", 0},
                              {"width", board.width()},
                              {"height", board.height()},
                              {"offsetx", layer.offset.x()},
                              {"offsety", layer.offset.y()},
                              {"opacity", 1},
                              {"visible", true},
                              {"data", data}};
    }
    return layers;
}

QString csvOf(const MapLayer& layer, const Board& board, const PerSlot<std::optional<int>>& ids) {
    QStringList rows;
    for (int y = 0; y < board.height(); ++y) {
        QStringList row;
        for (int x = 0; x < board.width(); ++x)
            row << QString::number(globalIdOf(layer.slotAt({x, y}), ids));
        rows << row.join(',');
    }
    return '\n' + rows.join(",\n") + '\n';
}

} // namespace

QByteArray tiledMapOf(const Level& level, const Skin& skin, const QString& tileSetName) {
    const Board& board = level.board;
    const PerSlot<std::optional<int>> ids = tiledTileIds(skin);
    XmlWriter xml;
    xml.open("map", {{"version", "1.8"},
                     {"orientation", "orthogonal"},
                     {"renderorder", "right-down"},
                     {"width", board.width()},
                     {"height", board.height()},
                     {"tilewidth", skin.tileSize.width()},
                     {"tileheight", skin.tileSize.height()},
                     {"infinite", 0}});
    writeTiledProperties(xml, {{"title", level.title}, {"author", level.author}});
    xml.empty("tileset", {{"firstgid", 1}, {"source", tileSetName}});
    int id = 0;
    for (const MapLayer& layer : layersOf(board, skin)) {
        xml.open("layer", {{"id", ++id},
                           {"name", layer.name},
                           {"width", board.width()},
                           {"height", board.height()},
                           {"offsetx", layer.offset.x()},
                           {"offsety", layer.offset.y()}});
        xml.open("data", {{"encoding", "csv"}});
        xml.text(csvOf(layer, board, ids));
        xml.close();
        xml.close();
    }
    return std::move(xml).finish();
}

FileSet tiledJsonMapFiles(const Level& level, const Skin& skin, const QString& path) {
    const EmbeddedTileSet tileSet = embeddedTileSet(skin, path);
    const QJsonArray layers = layersJson(level.board, skin);
    const QJsonObject map{
        {"type", "map"},
        {"version", "1.8"},
        {"orientation", "orthogonal"},
        {"renderorder", "right-down"},
        {"width", level.board.width()},
        {"height", level.board.height()},
        {"tilewidth", skin.tileSize.width()},
        {"tileheight", skin.tileSize.height()},
        {"infinite", false},
        {"nextlayerid", layers.size() + 1},
        {"nextobjectid", 1},
        {"properties", tiledPropertiesJson({{"title", level.title}, {"author", level.author}})},
        {"tilesets", QJsonArray{tileSet.json}},
        {"layers", layers}};
    return {tileSet.picture, {path, QJsonDocument(map).toJson(QJsonDocument::Compact) + '\n'}};
}

} // namespace skn
