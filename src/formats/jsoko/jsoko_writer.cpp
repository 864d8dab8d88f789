#include "formats/jsoko/jsoko_format.hpp"
#include "formats/jsoko/jsoko_keys.hpp"
#include "formats/jsoko/properties.hpp"
#include "io/files.hpp"
#include "io/images.hpp"
#include "skin/basic_walls.hpp"
#include "skin/pixels.hpp"
#include "skin/tile_limits.hpp"

#include <QRegularExpression>

#include <algorithm>

namespace skn {
namespace {

constexpr int jsokoColumns = 8;

QString descriptionLines(const Description& description) {
    return propertyLine("name", description.title) + propertyLine("author", description.copyright) +
           propertyLine("copyright", description.copyright) + propertyLine("description", description.notes) +
           propertyLine("website", description.url) + propertyLine("email", description.email);
}

QString measureLines(const Skin& skin) {
    QString text;
    for (const auto& [key, value] : {std::pair("real_width", skin.tileSize.width()),
                                     {"real_height", skin.tileSize.height()},
                                     {"wall_top_x", skin.wallTopOffset.x()},
                                     {"wall_top_y", skin.wallTopOffset.y()},
                                     {"leftBorder", skin.trim.left()},
                                     {"topBorder", skin.trim.top()},
                                     {"rightBorder", skin.trim.right()},
                                     {"bottomBorder", skin.trim.bottom()}})
        text += propertyLine(key, QString::number(value));
    // JSoko crashes as it cuts edge strips from wide tiles. With all sixteen walls given, it needs none.
    if (skin.tileSize.width() != skin.tileSize.height())
        text += propertyLine("borderSize", "0");
    return text;
}

// JSoko does not find an image whose name holds "#" or anything but ASCII.
QString sheetNameFor(const QString& path) {
    static const QRegularExpression unfit("[^ -~]|#");
    const QString stem = safeFileName(stemOf(path));
    if (!stem.contains(unfit))
        return stem + "-sheet.png";
    // The checksum keeps apart two skins whose names differ only in such characters.
    return qformat("{}-{:04x}-sheet.png", QString(stem).replace(unfit, "_"), qChecksum(stem.toUtf8()));
}

/// JSoko draws no floor under a goal.
QImage imageForJSoko(const Skin& skin, Slot slot) {
    return blended(slot == Slot::Goal ? skin.imageOf(Slot::Floor) : QImage(), skin.imageOf(slot));
}

/// Adds each distinct tile to `images`, and says where it is.
QString tileLines(const Skin& skin, std::vector<QImage>& images) {
    QString text;
    const auto add = [&](const QString& key, const QImage& image) {
        const auto index = std::ranges::find(images, image) - images.begin();
        if (index == std::ssize(images))
            images.push_back(image);
        text += propertyLine(key, qformat("{}, {}", index % jsokoColumns, index / jsokoColumns));
    };
    for (const JSokoKey& key : jsokoTileKeys())
        if (key.slot != Slot::Outside || skin.indices[key.slot])
            add(key.name, imageForJSoko(skin, key.slot));
    if (skin.indices[Slot::WallTop])
        add("wall_top", capFromWallTop(skin.imageOf(Slot::WallTop)));
    for (const auto& [slot, frames] : skin.frames)
        for (int frame = 0; frame < std::ssize(frames); ++frame)
            add(jsokoFrameKey(slot, frame + 1), skin.tiles[frames[frame]].visible());
    return text;
}

} // namespace

Result<FileSet> writeJSoko(const Skin& skin, const QString& path, Diagnostics& /*diagnostics*/) {
    const QString imageName = sheetNameFor(path);
    std::vector<QImage> images;
    const QString text = "# A skin for JSoko\n" + descriptionLines(skin.description) + '\n' +
                         propertyLine("combined_file", imageName) + measureLines(skin) + '\n' +
                         tileLines(skin, images);
    SKN_CHECK(checkTileLimits(skin.tileSize,
                              (std::ssize(images) + jsokoColumns - 1) / jsokoColumns * jsokoColumns, {path}));
    return FileSet{{pathBeside(path, imageName), encodePng(sheetOf(images, jsokoColumns))},
                   {path, encodeText(text.toUtf8())}};
}

} // namespace skn
