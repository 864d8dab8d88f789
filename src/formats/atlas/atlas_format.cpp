#include "formats/atlas/atlas_format.hpp"

#include "io/files.hpp"
#include "io/images.hpp"
#include "skin/atlas_sheet.hpp"
#include "skin/cut_out.hpp"
#include "skin/large_sprites.hpp"
#include "skin/pixels.hpp"
#include "skin/scaling.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace skn {
namespace {

/// What an atlas holds, before it is laid out.
struct AtlasContent {
    AtlasSheet sheet;
    /// Each frame's tile in the sheet, and where it lies from its cell's corner.
    std::map<QString, std::pair<int, QPoint>> frames;
    QJsonObject animations;

    void add(const QString& name, const Figure& figure) {
        frames[name] = {sheet.add(figure.image), figure.offset};
    }
};

// A whole tile with the small piece in its middle, so that a game draws it like any other.
QImage defaultMarkerTile(const Skin& skin, Slot piece) {
    const QImage small = scaledImage(withoutGround(skin, piece, *skin.resolvedIndex(piece)),
                                     defaultMarkerSize(skin.tileSize), chooseFilter(skin, Filter::Auto));
    const QSize spare = skin.tileSize - small.size();
    QImage tile = blankImage(skin.tileSize);
    paste(tile, {spare.width() / 2, spare.height() / 2}, small, small.rect());
    return tile;
}

void addAtlasPiece(AtlasContent& content, const Skin& skin, Slot slot) {
    const QString key = keyOf(slot);
    content.add(key + ".cut", movingFigure(skin, slot, *skin.resolvedIndex(slot)));
    QJsonArray names;
    for (const int index : skin.framesOf(slot)) {
        const QString name = qformat("{}.{}", key, names.size());
        // A pose's frames play while the man glides; the others play on the spot.
        content.add(name, posePartsOf(slot) ? movingFigure(skin, slot, index) : skin.tiles[index].figure());
        names << name;
    }
    if (!names.isEmpty())
        content.animations[key] = names;
}

AtlasContent atlasContentOf(const Skin& skin) {
    AtlasContent content;
    for (const Slot slot : allSlots) {
        // Wall only stands in for the sixteen.
        if (slot == Slot::Wall || !skin.resolvedIndex(slot))
            continue;
        // Outside is a pattern, which cannot overlap.
        content.add(keyOf(slot),
                    slot == Slot::Outside ? Figure{skin.imageOf(slot)} : skin.tileOf(slot).figure());
        if (mayHaveFrames(slot))
            addAtlasPiece(content, skin, slot);
    }
    for (const auto& [marker, piece] : piecesOfMarkers)
        if (!skin.resolvedIndex(marker) && skin.resolvedIndex(piece))
            content.add(keyOf(marker), {defaultMarkerTile(skin, piece)});
    return content;
}

QJsonObject atlasSize(QSize size) {
    return {{"w", size.width()}, {"h", size.height()}};
}

QJsonObject atlasRectangle(QRect rect) {
    return {{"x", rect.x()}, {"y", rect.y()}, {"w", rect.width()}, {"h", rect.height()}};
}

// To an engine, a large sprite is a trimmed one that lies partly outside its source, the cell.
QJsonObject atlasFrames(const AtlasContent& content, QSize cell) {
    QJsonObject frames;
    for (const auto& [name, frame] : content.frames) {
        const QRect place = content.sheet.placeOf(frame.first);
        const QRect inCell(frame.second, place.size());
        frames[name] = QJsonObject{{"frame", atlasRectangle(place)},
                                   {"rotated", false},
                                   {"trimmed", inCell != QRect({}, cell)},
                                   {"spriteSourceSize", atlasRectangle(inCell)},
                                   {"sourceSize", atlasSize(cell)}};
    }
    return frames;
}

QJsonObject atlasSkinFacts(const Skin& skin, const QString& backgroundName) {
    const QMargins& trim = skin.trim;
    const QRect reach = reachOf(skin);
    return {{"tile_width", skin.tileSize.width()},
            {"tile_height", skin.tileSize.height()},
            {"wall_top", QJsonArray{skin.wallTopOffset.x(), skin.wallTopOffset.y()}},
            {"trim", QJsonArray{trim.left(), trim.top(), trim.right(), trim.bottom()}},
            {"large", skin.hasLargeSprites()},
            {"reach", QJsonArray{-reach.left(), -reach.top(), reach.right() + 1 - skin.tileSize.width(),
                                 reach.bottom() + 1 - skin.tileSize.height()}},
            {"stands", skin.indices[Slot::Man].has_value()},
            {"pixel_art", chooseFilter(skin, Filter::Auto) == Filter::Crisp},
            {"background", skin.background.isNull() ? QJsonValue() : backgroundName},
            {"title", skin.description.title},
            {"copyright", skin.description.credit()},
            {"url", skin.description.url}};
}

Result<FileSet> writeAtlas(const Skin& skin, const QString& path, Diagnostics& /*diagnostics*/) {
    const AtlasContent content = atlasContentOf(skin);
    SKN_TRY(sheet, content.sheet.picture({path}));
    // Engines put these names into an address as they are, where these signs would mean something else.
    const QString stem = safeFileName(stemOf(path)).replace('#', '_').replace('%', '_');
    const QString imageName = stem + ".png";
    const QString backgroundName = stem + "-background.png";
    const QJsonObject atlas{{"frames", atlasFrames(content, skin.tileSize)},
                            {"animations", content.animations},
                            {"meta", QJsonObject{{"app", "SknKit"},
                                                 {"image", imageName},
                                                 {"format", "RGBA8888"},
                                                 {"size", atlasSize(sheet.size())},
                                                 {"scale", "1"},
                                                 {"sknkit", atlasSkinFacts(skin, backgroundName)}}}};
    FileSet files{{pathBeside(path, imageName), encodePng(sheet)}};
    if (!skin.background.isNull())
        files.push_back({pathBeside(path, backgroundName), encodePng(skin.background)});
    files.push_back({path, QJsonDocument(atlas).toJson(QJsonDocument::Compact) + '\n'});
    return files;
}

} // namespace

const SkinFormat& atlasFormat() {
    using enum Feature;
    static const SkinFormat format{.name = "atlas",
                                   .label = QT_TR_NOOP("Texture atlas"),
                                   .extensions = {"json"},
                                   .write = writeAtlas,
                                   .features = {Trimming, LargeSprites, Frames, WalkFrames, Background,
                                                PushPoses, StandingPose, Markers}};
    return format;
}

} // namespace skn
