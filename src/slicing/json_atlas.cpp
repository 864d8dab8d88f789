#include "io/limits.hpp"
#include "io/message.hpp"
#include "io/text.hpp"
#include "slicing/aseprite.hpp"
#include "slicing/readers.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMargins>
#include <QRegularExpression>

namespace skn {
namespace {

PackedFrame frameOfJson(const QString& name, const QJsonValue& value) {
    PackedFrame frame{.name = name, .area = rectOfJson(value["frame"]), .rotated = value["rotated"].toBool()};
    const QRect kept = rectOfJson(value["spriteSourceSize"]);
    const QSize fullSize = rectOfJson(value["sourceSize"]).size();
    // Aseprite counts its inner padding into "frame", but not into "spriteSourceSize".
    if (const QSize extra = frame.area.size() - kept.size();
        !kept.isEmpty() && extra.width() > 0 && extra.width() == extra.height() && extra.width() % 2 == 0)
        frame.area -= QMargins() + extra.width() / 2;
    // Some packers leave an offset on a frame that they have not trimmed.
    if (value["trimmed"].toBool(true) && frame.area.size() != fullSize) {
        frame.offset = kept.topLeft();
        frame.fullSize = fullSize;
    }
    // Unlike XML, JSON gives the size from before the turn.
    if (frame.rotated)
        frame.area.setSize(frame.area.size().transposed());
    return frame;
}

/// Where each key of valid JSON first stands. Qt sorts the keys of an object, but tags count frames as
/// written.
QHash<QString, qsizetype> placesOfKeys(const QByteArray& json) {
    static const QRegularExpression string(R"re(("(?:[^"\\]++|\\.)*+")\s*+(:)?)re");
    QHash<QString, qsizetype> places;
    for (const QRegularExpressionMatch& match : string.globalMatch(QString::fromUtf8(json)))
        if (match.hasCaptured(2)) {
            const QString key = QJsonDocument::fromJson('[' + match.captured(1).toUtf8() + ']')[0].toString();
            places.insert(key, places.value(key, match.capturedStart()));
        }
    return places;
}

/// The frames are a hash by name, or an array in which each has a "filename".
std::vector<PackedFrame> framesOfJson(const QJsonValue& list, const QHash<QString, qsizetype>& places) {
    std::vector<PackedFrame> frames;
    const QJsonObject hash = list.toObject();
    for (auto each = hash.begin(); each != hash.end(); ++each)
        frames.push_back(frameOfJson(each.key(), each.value()));
    std::ranges::stable_sort(frames, {}, [&](const PackedFrame& frame) { return places.value(frame.name); });
    for (const QJsonValue each : list.toArray()) {
        const QString name = each["filename"].toString();
        frames.push_back(frameOfJson(name.isEmpty() ? QString::number(frames.size()) : name, each));
    }
    return frames;
}

Result<ArtSource> readJsonAtlas(const ArtFile& file, Diagnostics& diagnostics) {
    SKN_TRY(text, decodeText(file.bytes, {}, file.path));
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (document.isNull())
        return fail(Code::BadAtlas, {file.path, 1 + static_cast<int>(text.left(error.offset).count('\n'))},
                    i18n("the atlas is not valid JSON: {}", error.errorString()));
    // Phaser's form has a list of pages.
    const QJsonArray pages = document["textures"].toArray(
        QJsonArray{QJsonObject{{"image", document["meta"]["image"]}, {"frames", document["frames"]}}});
    ArtSource source{.kind = ArtSource::Kind::Atlas, .path = file.path};
    const QHash<QString, qsizetype> places = placesOfKeys(text);
    qint64 pixels = 0;
    for (const QJsonValue page : pages) {
        SKN_TRY(sheet, readNamedPicture(file, page["image"].toString(), 0, source, diagnostics));
        if ((pixels += qint64{sheet.width()} * sheet.height()) > limits::imagePixels)
            return fail(Code::ImageTooLarge, {file.path},
                        i18n("the pages together are past the limit of {} megapixels",
                             limits::imagePixels / 1'000'000));
        const std::vector<PackedFrame> frames = framesOfJson(page["frames"], places);
        for (const PackedFrame& frame : frames)
            SKN_CHECK(addFrame(source, sheet, frame, {file.path}));
        if (pages.size() == 1) {
            source.sheet = sheet;
            SKN_CHECK(addAsepriteNames(source, frames, document["meta"], diagnostics));
        }
    }
    if (source.sheet.isNull())
        for (ArtSprite& sprite : source.sprites)
            sprite.area = {};
    return source;
}

bool isJsonAtlas(const QByteArray& bytes) {
    const QByteArray text = decodeText(bytes, {}, {}).value_or(QByteArray());
    // A game's own list of animations may have "frames" too, but gives none of them a rectangle.
    return text.left(256).trimmed().startsWith('{') && text.contains("\"frames\"") &&
           text.contains("\"frame\"");
}

} // namespace

const ArtReader jsonAtlasReader{isJsonAtlas, readJsonAtlas};

} // namespace skn
