#include "formats/jsoko/jsoko_keys.hpp"
#include "formats/sokobanpp/skin_ini.hpp"
#include "formats/sokobanpp/sokobanpp_format.hpp"
#include "io/images.hpp"
#include "io/limits.hpp"
#include "io/lines.hpp"
#include "skin/basic_walls.hpp"
#include "skin/large_sprites.hpp"
#include "skin/pixels.hpp"
#include "skin/scaling.hpp"
#include "skin/tile_limits.hpp"

#include <QRegularExpression>
#include <set>

namespace skn {
namespace {

Property iniEntry(const Properties& section, const QString& key) {
    const auto found = section.find(key);
    return found == section.end() ? Property{.line = 1} : found->second;
}

/// Cut, or grown by repeating its last row and column, so that nothing is blurred.
QImage withEdgeMoved(const QImage& image, QSize size) {
    QImage result = blankImage(size);
    for (int y = 0; y < size.height(); ++y) {
        const std::span<const QRgb> from = constRow(image, std::min(y, image.height() - 1));
        const std::span<QRgb> to = mutableRow(result, y);
        for (int x = 0; x < size.width(); ++x)
            to[x] = from[std::min(x, image.width() - 1)];
    }
    return result;
}

/// A marker is painted on the ground, but we draw it over goals too.
QImage withoutGround(QImage marker, const QImage& ground) {
    for (int y = 0; y < marker.height() && !ground.isNull(); ++y)
        std::ranges::transform(mutableRow(marker, y), constRow(ground, y), mutableRow(marker, y).begin(),
                               [](QRgb pixel, QRgb below) { return pixel == below ? 0 : pixel; });
    return marker;
}

class SokobanppReader {
public:
    SokobanppReader(const SkinSource& source, SkinIni ini, Diagnostics& diagnostics)
        : source_(source), ini_(std::move(ini)), diagnostics_(diagnostics) {}

    Result<LoadedSkin> read() && {
        if (ini_.tiles.empty())
            return fail(Code::MissingKey, {source_.path, 1},
                        i18n("this Sokoban++ skin names no pictures; expected a [tiles] section with a file "
                             "for each tile"));
        readDescription();
        SKN_CHECK(readSizes());
        keyColour_ = colour(ini_.tiles, "transparent_color");
        readTiles();
        completeWalls();
        completeMan();
        readBackground();
        readMarkers();
        warnOfUnknownKeys();
        imageFiles_.removeDuplicates();
        return LoadedSkin{.skin = std::move(skin_), .imageFiles = imageFiles_};
    }

private:
    QString text(const QString& key) {
        keysRead_.insert(key);
        return iniEntry(ini_.tiles, key).value;
    }
    Place placeOf(const QString& key) const { return {source_.path, iniEntry(ini_.tiles, key).line}; }

    int number(const QString& key, int fallback, int least) {
        keysRead_.insert(key);
        return pixelsIn(iniEntry(ini_.tiles, key), key, least, source_.path, diagnostics_).value_or(fallback);
    }

    std::optional<QRgb> colour(const Properties& section, const QString& key) {
        static const QRegularExpression hex("^(?:#|\\$|0[xX])?([0-9A-Fa-f]{1,6})$");
        const Property entry = iniEntry(section, key);
        if (const QRegularExpressionMatch match = hex.match(entry.value); match.hasMatch())
            return 0xFF000000 | match.captured(1).toUInt(nullptr, 16);
        if (!entry.value.isEmpty())
            diagnostics_.warn(
                Code::BadNumber, {source_.path, entry.line},
                i18n("{} is {}, and is left out; expected a colour as RRGGBB", key, quoted(entry.value)));
        return std::nullopt;
    }

    void readDescription() {
        const auto field = [&](const char* key) {
            // Many skins fill the fields that they do not need with this word.
            const QString value = iniEntry(ini_.header, key).value;
            return value.compare("unknown", Qt::CaseInsensitive) == 0 ? QString() : value;
        };
        const QString author = field("author");
        const QString copyright = field("copyright");
        const QString both = copyright.contains(author)
                                 ? copyright
                                 : Description{.copyright = author, .notes = copyright}.credit();
        skin_.description = {iniEntry(ini_.header, "name").value, both, field("email"), field("website"),
                             field("description")};
        warnOfControlCharacters(skin_.description.title + both,
                                {source_.path, iniEntry(ini_.header, "name").line}, diagnostics_);
    }

    Status readSizes() {
        // Without a stated size, the box's picture has it.
        const bool isStated = !text("real_width").isEmpty() && !text("real_height").isEmpty();
        const QSize ofBox =
            isStated ? QSize(1, 1) : picture(ini_.tiles, "object").value_or(blankImage({1, 1})).size();
        pictureSize_ = {number("real_width", ofBox.width(), 1), number("real_height", ofBox.height(), 1)};
        SKN_CHECK(checkTileLimits(pictureSize_, 1, placeOf("real_width")));
        const auto step = [&](const char* key, int ofPicture) {
            const int stated = number(key, 0, 0);
            return stated == 0 ? ofPicture : stated;
        };
        skin_.tileSize = {step("width", pictureSize_.width()), step("height", pictureSize_.height())};
        if (const std::optional<Diagnostic> error = diagnostics_.firstError())
            return Failure(*error);
        return checkOverlap({pictureOffset(), pictureSize_}, skin_.tileSize, placeOf("real_width"));
    }

    // In the real skins, what is drawn in perspective leans up and to the left, and the goal lies in the
    // bottom right of its picture. Pictures that leave gaps are centred.
    QPoint pictureOffset() const {
        const auto along = [](int spare) { return spare < 0 ? spare : spare / 2; };
        const QSize spare = skin_.tileSize - pictureSize_;
        return {along(spare.width()), along(spare.height())};
    }

    Tile placed(const QImage& picture, Slot slot) const {
        return picture.isNull() ? Tile() : tileShowing({picture, pictureOffset()}, skin_.tileSize, slot);
    }

    Result<QImage> picture(const Properties& section, const QString& key) {
        const Property entry = iniEntry(section, key);
        const ExternalImage file = readExternalImage(source_.path, entry.value, *source_.tree);
        if (!file.path.isEmpty() && !entry.value.isEmpty())
            imageFiles_ << file.path;
        Result<QImage> image =
            file.bytes.and_then([](const QByteArray& bytes) { return decodeImage(bytes, {}); });
        if (!image)
            return fail(image.error().code, {source_.path, entry.line},
                        qformat("{} {}: {}", key, quoted(entry.value), image.error().message));
        return image;
    }

    QImage fitted(QImage image, const QString& key) {
        for (int y = 0; y < image.height() && keyColour_; ++y)
            std::ranges::replace(mutableRow(image, y), *keyColour_, QRgb{0});
        if (const QSize off = image.size() - pictureSize_;
            std::abs(off.width()) > 1 || std::abs(off.height()) > 1)
            diagnostics_.warn(
                Code::TileSizeDiffers, placeOf(key),
                i18n("{} {} is {}, and is scaled; expected {}, as real_width and real_height say", key,
                     quoted(text(key)), image.size(), pictureSize_));
        else if (!off.isNull())
            image = withEdgeMoved(image, pictureSize_);
        return scaledImage(image, pictureSize_, Filter::Smooth);
    }

    /// Null if the key is empty, or if its file is bad, which is reported with this severity.
    QImage tile(const QString& key, Severity ifBad) {
        if (text(key).isEmpty())
            return {};
        // Most skins name one file for many keys.
        if (const auto found = tileOfFile_.find(text(key)); found != tileOfFile_.end())
            return found->second;
        Result<QImage> image = picture(ini_.tiles, key);
        if (image)
            return tileOfFile_[text(key)] = fitted(*image, key);
        image.error().severity = ifBad;
        diagnostics_.add(image.error());
        return {};
    }

    void reportMissing(const QString& key, Severity severity) {
        if (text(key).isEmpty())
            diagnostics_.add({severity, Code::MissingKey, placeOf(key),
                              i18n("{} is missing from [tiles]; expected the name of its picture", key)});
    }

    void readTiles() {
        for (const JSokoKey& key : jsokoTileKeys()) {
            // The shaped walls have `wall` to stand in for them.
            const bool isShapedWall = wallMaskOf(key.slot) && key.name != "wall";
            if (const QImage image = tile(key.name, isShapedWall ? Severity::Warning : Severity::Error);
                !image.isNull())
                skin_.assign(key.slot, placed(image, key.slot));
        }
        reportMissing("store", Severity::Error);
        reportMissing("object", Severity::Error);
        reportMissing("object_store", Severity::Warning);
    }

    /// Gives the slots that have no tile that of the first one that has. False if none has.
    bool fillFromFirst(const std::vector<Slot>& group) {
        const auto first =
            std::ranges::find_if(group, [&](Slot slot) { return skin_.indices[slot].has_value(); });
        for (const Slot slot : group)
            if (first != group.end() && !skin_.indices[slot])
                skin_.indices[slot] = skin_.indices[*first];
        return first != group.end();
    }

    void completeWalls() {
        std::vector<Slot> walls;
        std::ranges::transform(allWallMasks, std::back_inserter(walls), wallSlot);
        reportMissing("wall", fillFromFirst(walls) ? Severity::Advice : Severity::Error);
        if (const QImage cap = tile("wall_top", Severity::Warning); !cap.isNull())
            skin_.assign(Slot::WallTop, placed(wallTopFromCap(cap), Slot::WallTop));
        skin_.wallTopOffset = {number("wall_top_x", skin_.halfTile().x(), -limits::tileSide),
                               number("wall_top_y", skin_.halfTile().y(), -limits::tileSide)};
    }

    void completeMan() {
        std::vector<Slot> poses;
        for (const Side side : {Side::Down, Side::Up, Side::Left, Side::Right})
            poses.push_back(poseSlot(Action::Walk, side, false));
        const Severity severity = fillFromFirst(poses) ? Severity::Warning : Severity::Error;
        for (const char* key : {"mover_down", "mover_up", "mover_left", "mover_right"})
            reportMissing(key, severity);
    }

    void readBackground() {
        if (!iniEntry(ini_.background, "image").value.isEmpty()) {
            const Result<QImage> image = picture(ini_.background, "image");
            const Property options = iniEntry(ini_.background, "image_options");
            if (!image)
                diagnostics_.warn(Code::BadBackground, image.error().place,
                                  i18n("the background is left out: {}", image.error().message));
            else if (!options.value.isEmpty() && options.value.toUpper() != "TILE")
                diagnostics_.warn(Code::BadBackground, {source_.path, options.line},
                                  i18n("image_options is {}, but a background is always tiled here",
                                       quoted(options.value)));
            skin_.background = image.value_or(QImage());
        }
        // Without `ground` the background shows: a colour as itself, so that it survives in every format.
        QImage behind = blankImage(skin_.tileSize);
        const std::optional<QRgb> fill = colour(ini_.background, "color");
        if (skin_.background.isNull() && (fill || !skin_.indices[Slot::Floor])) {
            behind.fill(fill.value_or(qRgb(0, 0, 0)));
            skin_.assign(Slot::Outside, behind);
        }
        if (!skin_.indices[Slot::Floor])
            skin_.assign(Slot::Floor, behind);
    }

    // Sokoban++ has a marker for floor and one for goals. We have one for the man and one for a box, on
    // either.
    void readMarkers() {
        const QImage onFloor = withoutGround(placed(tile("reachable", Severity::Warning), Slot::Floor).image,
                                             skin_.imageOf(Slot::Floor));
        const QImage onGoal =
            withoutGround(placed(tile("reachable_store", Severity::Warning), Slot::Goal).image,
                          blended(skin_.imageOf(Slot::Floor), skin_.imageOf(Slot::Goal)));
        if (onFloor.isNull() && onGoal.isNull())
            return;
        skin_.assign(Slot::ManMarker, onFloor.isNull() ? onGoal : onFloor);
        skin_.assign(Slot::PackMarker, onGoal.isNull() ? onFloor : onGoal);
    }

    void warnOfUnknownKeys() {
        for (const auto& [key, entry] : ini_.tiles)
            if (!keysRead_.contains(key) && key != "transparent_color" && !entry.value.isEmpty())
                diagnostics_.warn(Code::UnknownKey, placeOf(key),
                                  i18n("{} is no key of [tiles], and is ignored", quoted(key)));
    }

    const SkinSource& source_;
    SkinIni ini_;
    Diagnostics& diagnostics_;
    QSize pictureSize_;
    std::optional<QRgb> keyColour_;
    std::map<QString, QImage> tileOfFile_;
    std::set<QString> keysRead_;
    QStringList imageFiles_;
    Skin skin_;
};

} // namespace

// Many an ini has a [header] or [tiles], and a level may have either for its title, so their keys decide.
bool recognisesSokobanpp(const QByteArray& content) {
    LineReader lines(viewOf(content));
    std::string_view section;
    int sections = 0;
    bool hasName = false;
    while (const std::optional<Line> line = lines.next()) {
        const std::string_view text = trimmed(line->text);
        const std::string_view key = trimmed(text.substr(0, text.find('=')));
        const auto isOneOf = [&](std::initializer_list<std::string_view> keys) {
            return key != text &&
                   std::ranges::any_of(keys, [&](std::string_view each) { return sameName(key, each); });
        };
        if (!iniSectionOf(text).empty()) {
            section = iniSectionOf(text);
            ++sections;
        }
        if (sameName(text, "; Sokoban++ Skin file") ||
            (sameName(section, "tiles") &&
             isOneOf({"real_width", "store", "object_store", "mover", "mover_up"})))
            return true;
        hasName = hasName || (sameName(section, "header") && isOneOf({"name"}));
    }
    // A skin that is cut short after its header deserves its reader's message.
    return sections == 1 && hasName;
}

Result<LoadedSkin> readSokobanpp(const SkinSource& source, Diagnostics& diagnostics) {
    SKN_TRY(text, decodeText(source.bytes, source.options.encoding, source.path));
    return SokobanppReader(source, parseSkinIni(text, source.path, diagnostics), diagnostics).read();
}

} // namespace skn
