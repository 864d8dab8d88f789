#include "formats/jsoko/jsoko_format.hpp"
#include "formats/jsoko/jsoko_keys.hpp"
#include "formats/jsoko/properties.hpp"
#include "io/images.hpp"
#include "io/limits.hpp"
#include "skin/basic_walls.hpp"
#include "skin/tile_limits.hpp"

#include <QRegularExpression>

namespace skn {
namespace {

class JSokoReader {
public:
    JSokoReader(const SkinSource& source, Properties properties, Diagnostics& diagnostics)
        : path_(source.path), tree_(source.tree), properties_(std::move(properties)),
          diagnostics_(diagnostics) {}

    Result<LoadedSkin> read() && {
        SKN_TRY(imagePath, readSheet());
        readDescription();
        skin_.tileSize = {number("real_width", 50, 1), number("real_height", 50, 1)};
        for (const JSokoKey& key : jsokoTileKeys()) {
            if (const QImage image = tile(key.name); !image.isNull())
                skin_.assign(key.slot, image);
            else if (key.required && text(key.name).isEmpty())
                diagnostics_.error(Code::MissingKey, {path_, 1},
                                   i18n("{} is missing; expected the column and row of its tile", key.name));
        }
        buildMissingWalls();
        if (const QImage cap = tile("wall_top"); !cap.isNull())
            skin_.assign(Slot::WallTop, wallTopFromCap(cap));
        skin_.wallTopOffset = {number("wall_top_x", skin_.halfTile().x(), -limits::tileSide),
                               number("wall_top_y", skin_.halfTile().y(), -limits::tileSide)};
        skin_.trim = {number("leftBorder", 0, 0), number("topBorder", 0, 0), number("rightBorder", 0, 0),
                      number("bottomBorder", 0, 0)};
        SKN_CHECK(readFrames());
        return LoadedSkin{.skin = std::move(skin_), .imageFiles = {imagePath}};
    }

private:
    Property property(const QString& key) const {
        const auto found = properties_.find(key.toLower());
        return found == properties_.end() ? Property{.line = 1} : found->second;
    }
    QString text(const QString& key) const { return property(key).value; }
    Place placeOf(const QString& key) const { return {path_, property(key).line}; }

    int number(const QString& key, int fallback, int least) {
        return pixelsIn(property(key), key, least, path_, diagnostics_).value_or(fallback);
    }

    Result<QString> readSheet() {
        const QString key = "combined_file";
        if (text(key).isEmpty())
            return fail(Code::NoStrip, placeOf(key),
                        i18n("combined_file is missing; expected the name of the skin's image (JSoko), or a "
                             "[tiles] section (Sokoban++)"));
        const ExternalImage file = readExternalImage(path_, text(key), *tree_);
        if (!file.bytes)
            return fail(file.bytes.error().code, placeOf(key),
                        qformat("{} {}: {}", key, quoted(text(key)), file.bytes.error().message));
        SKN_TRY(image, decodeImage(*file.bytes, placeOf(key)));
        sheet_ = image;
        return file.path;
    }

    void readDescription() {
        const QString author = text("author");
        const QString copyright = text("copyright");
        const QString both = copyright.contains(author)
                                 ? copyright
                                 : Description{.copyright = author, .notes = copyright}.credit();
        skin_.description =
            Description{text("name"), both, text("email"), text("website"), text("description")}
                .withoutPlaceholder();
        warnOfControlCharacters(skin_.description.title + both, placeOf("name"), diagnostics_);
    }

    /// Null if the key is missing or its value is bad.
    QImage tile(const QString& key) {
        static const QRegularExpression position(R"(^(\d{1,5})\s*,\s*(\d{1,5})$)");
        if (text(key).isEmpty())
            return {};
        const QRegularExpressionMatch match = position.match(text(key));
        const QSize size = skin_.tileSize;
        const QRect area(
            QPoint(match.captured(1).toInt() * size.width(), match.captured(2).toInt() * size.height()),
            size);
        if (match.hasMatch() && sheet_.rect().contains(area))
            return sheet_.copy(area);
        diagnostics_.error(match.hasMatch() ? Code::IndexPastStrip : Code::BadIndex, placeOf(key),
                           i18n("{} is {}; expected \"column, row\" from 0 in an image of {} tiles", key,
                                quoted(text(key)),
                                QSize(sheet_.width() / size.width(), sheet_.height() / size.height())));
        return {};
    }

    void buildMissingWalls() {
        const int border = number("borderSize", 1, 0);
        if (!skin_.indices[wallSlot({0})])
            return;
        const BasicWalls basic = BasicWalls::of(skin_);
        for (const WallMask mask : allWallMasks)
            if (!skin_.indices[wallSlot(mask)])
                skin_.assign(wallSlot(mask), basic.fromEdgeStrips(mask, border));
    }

    Status readFrames() {
        qint64 count = 0;
        for (const Slot slot : animatedSlots) {
            for (int frame = 1; !text(jsokoFrameKey(slot, frame)).isEmpty(); ++frame) {
                SKN_CHECK(checkTileLimits(skin_.tileSize, ++count, placeOf(jsokoFrameKey(slot, frame))));
                if (const QImage image = tile(jsokoFrameKey(slot, frame)); !image.isNull())
                    skin_.frames[slot].push_back(skin_.intern(image));
            }
        }
        return {};
    }

    QString path_;
    SharedTree tree_;
    Properties properties_;
    Diagnostics& diagnostics_;
    QImage sheet_;
    Skin skin_;
};

} // namespace

bool recognisesJSoko(const QByteArray& content) {
    LineReader lines(viewOf(content));
    constexpr std::string_view key = "combined_file";
    while (const std::optional<Line> line = lines.next())
        if (sameName(trimmed(line->text).substr(0, key.size()), key))
            return true;
    return false;
}

Result<LoadedSkin> readJSoko(const SkinSource& source, Diagnostics& diagnostics) {
    SKN_TRY(text, decodeText(source.bytes, source.options.encoding, source.path));
    return JSokoReader(source, parseProperties(text), diagnostics).read();
}

} // namespace skn
