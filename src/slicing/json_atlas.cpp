#include "io/limits.hpp"
#include "io/message.hpp"
#include "io/text.hpp"
#include "slicing/packed_frame.hpp"
#include "slicing/readers.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace skn {
namespace {

QRect rectOfJson(const QJsonValue& value) {
    const auto number = [&](const char* key) { return pixelsOf(value[key].toDouble()); };
    return {number("x"), number("y"), number("w"), number("h")};
}

PackedFrame frameOfJson(const QString& name, const QJsonValue& value) {
    PackedFrame frame{.name = name,
                      .area = rectOfJson(value["frame"]),
                      .rotated = value["rotated"].toBool(),
                      .offset = rectOfJson(value["spriteSourceSize"]).topLeft(),
                      .fullSize = rectOfJson(value["sourceSize"]).size()};
    // Unlike XML, JSON gives the size from before the turn.
    if (frame.rotated)
        frame.area.setSize(frame.area.size().transposed());
    return frame;
}

/// The frames are a hash by name, or an array in which each has a "filename".
Status addJsonFrames(ArtSource& source, const QImage& sheet, const QJsonValue& frames) {
    const QJsonObject hash = frames.toObject();
    for (auto each = hash.begin(); each != hash.end(); ++each)
        SKN_CHECK(addFrame(source, sheet, frameOfJson(each.key(), each.value()), {source.path}));
    for (const QJsonValue each : frames.toArray())
        SKN_CHECK(addFrame(source, sheet, frameOfJson(each["filename"].toString(), each), {source.path}));
    return {};
}

Result<ArtSource> readJsonAtlas(const ArtFile& file, Diagnostics& diagnostics) {
    SKN_TRY(text, decodeText(file.bytes, {}, file.path));
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (document.isNull())
        return fail(Code::BadAtlas, {file.path, 1 + static_cast<int>(text.left(error.offset).count('\n'))},
                    "the atlas is not valid JSON: " + error.errorString());
    // Phaser's form has a list of pages.
    const QJsonArray pages = document["textures"].toArray(
        QJsonArray{QJsonObject{{"image", document["meta"]["image"]}, {"frames", document["frames"]}}});
    ArtSource source{.kind = ArtSource::Kind::Atlas, .path = file.path};
    qint64 pixels = 0;
    for (const QJsonValue page : pages) {
        SKN_TRY(sheet, readNamedPicture(file, page["image"].toString(), 0, source, diagnostics));
        if ((pixels += qint64{sheet.width()} * sheet.height()) > limits::imagePixels)
            return fail(Code::ImageTooLarge, {file.path},
                        qformat("the pages together are past the limit of {} megapixels",
                                limits::imagePixels / 1'000'000));
        SKN_CHECK(addJsonFrames(source, sheet, page["frames"]));
        source.sheet = pages.size() == 1 ? sheet : QImage();
    }
    if (source.sheet.isNull())
        for (ArtSprite& sprite : source.sprites)
            sprite.area = {};
    return source;
}

bool isJsonAtlas(const QByteArray& bytes) {
    const QByteArray text = decodeText(bytes, {}, {}).value_or(QByteArray());
    return text.left(256).trimmed().startsWith('{') && text.contains("\"frames\"");
}

} // namespace

const ArtReader jsonAtlasReader{isJsonAtlas, readJsonAtlas};

} // namespace skn
