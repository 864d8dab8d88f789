#include "io/image_paths.hpp"
#include "io/images.hpp"
#include "io/limits.hpp"
#include "io/message.hpp"
#include "skin/sprite_edits.hpp"
#include "slicing/packed_frame.hpp"
#include "slicing/picks.hpp"
#include "slicing/readers.hpp"
#include "slicing/terrain.hpp"

#include <QColor>
#include <QXmlStreamReader>

namespace skn {
namespace {

/// Reads a Tiled .tsx, of one image or of one for each tile.
class TileSetParser {
public:
    TileSetParser(const ArtFile& file, Diagnostics& diagnostics)
        : file_(file), diagnostics_(diagnostics), xml_(file.bytes) {}

    Result<ArtSource> read() && {
        while (!xml_.atEnd()) {
            if (xml_.readNext() == QXmlStreamReader::StartElement)
                SKN_CHECK(readElement());
            else if (xml_.isEndElement() && xml_.name() == u"tile")
                tile_.reset();
        }
        if (xml_.hasError())
            return fail(Code::BadXml, here(),
                        i18n("the tile set is not well-formed XML: {}", xml_.errorString()));
        for (const auto& [id, names] : names_)
            if (const auto found = spriteOfId_.find(id); found != spriteOfId_.end())
                source_.sprites[found->second].aliases = names;
        source_.terrain = wallTerrainOf(wangSets_, allowedTurns_);
        return std::move(source_);
    }

private:
    Place here() const { return {file_.path, static_cast<int>(xml_.lineNumber())}; }
    QString text(const char* attribute) const { return xml_.attributes().value(attribute).toString(); }
    int number(const char* attribute) const { return pixelsOf(text(attribute).toDouble()); }
    QColor keyColour() const { return QColor::fromString('#' + text("trans").remove('#')); }

    Status readElement() {
        const QStringView name = xml_.name();
        if (name == u"tileset") {
            grid_ = {{number("tilewidth"), number("tileheight")}, number("margin"), number("spacing")};
        } else if (name == u"image") {
            return tile_ ? readTileImage() : readSheetImage();
        } else if (name == u"tile") {
            tile_ = number("id");
            part_ = {number("x"), number("y"), number("width"), number("height")};
            addNames({text("class"), text("type")});
        } else if (name == u"property" && tile_ && (text("name") == "keys" || text("name") == "name")) {
            addNames(text("name") == "keys" ? text("value").split(' ') : QStringList(text("value")));
        } else if (name == u"transformations") {
            allowedTurns_ = {number("rotate") != 0, number("hflip") != 0, number("vflip") != 0};
        } else if (name == u"wangset") {
            // A terrain of corners alone cannot draw a wall that is one tile thick.
            inTerrain_ = text("type") != "corner";
            wangSets_.push_back({text("name")});
        } else if (name == u"wangcolor" && inTerrain_) {
            wangSets_.back().colours << text("name");
        } else if (name == u"wangtile" && inTerrain_) {
            readTerrainTile();
        }
        return {};
    }

    void addNames(QStringList names) {
        names.removeAll(QString());
        names_[*tile_] << names;
    }

    Status readSheetImage() {
        if (!source_.sprites.empty())
            return fail(Code::BadAtlas, here(),
                        i18n("the tile set has a second image; expected one, or one for each tile"));
        SKN_TRY(sheet, readNamedPicture(file_, text("source"), here().line, source_, diagnostics_));
        if (const QColor key = keyColour(); key.isValid())
            sheet = withoutColour(sheet, key.rgb());
        source_.sheet = sheet;
        SKN_CHECK(cutSheet(source_, grid_));
        for (int index = 0; index < std::ssize(source_.sprites); ++index)
            spriteOfId_[index] = index;
        return {};
    }

    Status readTileImage() {
        const QString name = text("source");
        if (!pathsOfImages_.contains(name)) {
            const ExternalImage image = readExternalImage(file_.path, name, *file_.tree);
            if (!image.bytes)
                return fail(image.bytes.error().code, here(),
                            i18n("its image {}: {}", quoted(name), image.bytes.error().message));
            pathsOfImages_[name] = image.path;
            source_.inputs << image.path;
        }
        ArtSprite sprite = spriteOfFile(file_.tree, pathsOfImages_[name], name);
        if (!part_.isEmpty())
            SKN_CHECK(cutPart(sprite, pathsOfImages_[name]));
        if (const QColor key = keyColour(); key.isValid())
            sprite.load = [load = sprite.load, key] {
                return load().map([&](const QImage& image) { return withoutColour(image, key.rgb()); });
            };
        spriteOfId_[*tile_] = static_cast<int>(source_.sprites.size());
        source_.sprites.push_back(std::move(sprite));
        return checkSpriteCount(std::ssize(source_.sprites), here());
    }

    /// A tile may be a rectangle of its image. Several tiles then share that, so it is decoded only once.
    Status cutPart(ArtSprite& sprite, const QString& path) {
        QImage& image = sharedImages_[path];
        if (image.isNull()) {
            SKN_TRY(decoded, sprite.load());
            image = decoded;
            sharedPixels_ += qint64{image.width()} * image.height();
        }
        if (sharedPixels_ > limits::imagePixels)
            return fail(Code::ImageTooLarge, here(),
                        i18n("the pages together are past the limit of {} megapixels",
                             limits::imagePixels / 1'000'000));
        if (!image.rect().contains(part_))
            return fail(Code::BadAtlas, here(),
                        i18n("the tile's rectangle, {} at {},{}, leaves its image, which is {}", part_.size(),
                             part_.x(), part_.y(), image.size()));
        sprite = {.name = qformat("{}#{}", bareName(sprite.name), *tile_),
                  .load = [image, part = part_] { return image.copy(part); },
                  .size = [part = part_] { return part.size(); }};
        return {};
    }

    void readTerrainTile() {
        const QStringList parts = text("wangid").split(',');
        const auto sprite = spriteOfId_.find(number("tileid"));
        WangSet::Id id{};
        if (parts.size() != std::ssize(id) || sprite == spriteOfId_.end())
            return;
        std::ranges::transform(parts, id.begin(),
                               [](const QString& part) { return std::max(part.toInt(), 0); });
        wangSets_.back().sprites.emplace_back(sprite->second, id);
    }

    const ArtFile& file_;
    Diagnostics& diagnostics_;
    QXmlStreamReader xml_;
    ArtSource source_{.kind = ArtSource::Kind::TileSet, .path = file_.path};
    SheetGrid grid_;
    std::optional<int> tile_; ///< The id of the <tile> that is open.
    QRect part_;              ///< Its rectangle in its image; empty for all of it.
    std::map<int, int> spriteOfId_;
    std::map<int, QStringList> names_;
    bool inTerrain_ = false;
    std::vector<WangSet> wangSets_;
    AllowedTurns allowedTurns_;
    std::map<QString, QString> pathsOfImages_;
    std::map<QString, QImage> sharedImages_;
    qint64 sharedPixels_ = 0;
};

} // namespace

const ArtReader tileSetReader{
    [](const QByteArray& bytes) { return rootElementOf(bytes) == "tileset"; },
    [](const ArtFile& file, Diagnostics& diagnostics) { return TileSetParser(file, diagnostics).read(); }};

} // namespace skn
