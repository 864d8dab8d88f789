#include "io/image_paths.hpp"
#include "io/message.hpp"
#include "skin/sprite_edits.hpp"
#include "slicing/packed_frame.hpp"
#include "slicing/picks.hpp"
#include "slicing/readers.hpp"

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
        } else if (name == u"wangset") {
            // A terrain of corners alone cannot draw a wall that is one tile thick.
            inTerrain_ = source_.terrain.empty() && text("type") != "corner";
            colours_ = 0;
            wallColour_ = 1;
        } else if (name == u"wangcolor") {
            ++colours_;
            wallColour_ = text("name").compare("wall", Qt::CaseInsensitive) == 0 ? colours_ : wallColour_;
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
        const ExternalImage image = readExternalImage(file_.path, name, *file_.tree);
        if (!image.bytes)
            return fail(image.bytes.error().code, here(),
                        i18n("its image {}: {}", quoted(name), image.bytes.error().message));
        spriteOfId_[*tile_] = static_cast<int>(source_.sprites.size());
        source_.sprites.push_back(partOf(spriteOfFile(file_.tree, image.path, name)));
        source_.inputs << image.path;
        return checkSpriteCount(std::ssize(source_.sprites), here());
    }

    /// A tile may be a rectangle of its image, which several tiles then share.
    ArtSprite partOf(ArtSprite whole) const {
        if (!part_.isEmpty())
            whole.name = qformat("{}#{}", bareName(whole.name), *tile_);
        whole.load = [load = whole.load, part = part_, key = keyColour(),
                      place = here()]() -> Result<QImage> {
            SKN_TRY(image, load());
            if (!part.isEmpty() && !image.rect().contains(part))
                return fail(Code::BadAtlas, place,
                            i18n("the tile's rectangle, {} at {},{}, leaves its image, which is {}",
                                 part.size(), part.x(), part.y(), image.size()));
            const QImage tile = part.isEmpty() ? image : image.copy(part);
            return key.isValid() ? withoutColour(tile, key.rgb()) : tile;
        };
        return whole;
    }

    // The id goes clockwise from the top: an edge, a corner, an edge, and so on.
    void readTerrainTile() {
        const QStringList parts = text("wangid").split(',');
        const auto sprite = spriteOfId_.find(number("tileid"));
        if (parts.size() != 8 || sprite == spriteOfId_.end())
            return;
        int edges = 0;
        int corners = 0;
        for (int side = 0; side < 4; ++side) {
            edges |= (parts[2 * side].toInt() == wallColour_ ? 1 : 0) << side;
            corners += parts[2 * side + 1].toInt() == wallColour_ ? 1 : 0;
        }
        // Of a set of 47, the tiles with some corners filled are not needed: the wall top fills them.
        if (corners == 0 || (corners == 4 && edges == 15))
            source_.terrain.emplace(corners == 0 ? edges : ArtSource::solidTerrain, sprite->second);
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
    int colours_ = 0;
    int wallColour_ = 1;
};

} // namespace

const ArtReader tileSetReader{
    [](const QByteArray& bytes) { return rootElementOf(bytes) == "tileset"; },
    [](const ArtFile& file, Diagnostics& diagnostics) { return TileSetParser(file, diagnostics).read(); }};

} // namespace skn
