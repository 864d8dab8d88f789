#include "slicing/readers.hpp"

#include "io/files.hpp"
#include "io/image_paths.hpp"
#include "io/images.hpp"
#include "io/limits.hpp"
#include "io/message.hpp"

#include <QXmlStreamReader>

namespace skn {

Result<QImage> readNamedPicture(const ArtFile& file, const QString& name, int line, ArtSource& source,
                                Diagnostics& diagnostics) {
    const Place place{file.path, line};
    ExternalImage image = readExternalImage(file.path, name, *file.tree);
    // Packs are often published with the files renamed, and the old name left in the atlas.
    if (const QString twin = stemOf(file.path) + ".png";
        !image.bytes && file.tree->exists(pathBeside(file.path, twin))) {
        image = readExternalImage(file.path, twin, *file.tree);
        diagnostics.warn(Code::BadAtlas, place,
                         i18n("its image {} is missing, so {} is used", quoted(name), twin));
    }
    if (!image.bytes)
        return fail(image.bytes.error().code, place,
                    i18n("its image {}: {}", quoted(name), image.bytes.error().message));
    source.inputs << image.path;
    return decodeImage(*image.bytes, {image.path});
}

Status checkSpriteCount(qint64 count, const Place& place) {
    if (count > limits::sprites)
        return fail(Code::TooManySprites, place,
                    i18n("there are more sprites than the limit of {}", limits::sprites));
    return {};
}

QString rootElementOf(const QByteArray& bytes) {
    QXmlStreamReader xml(bytes.left(4096));
    // Entities could expand without bound, and no atlas has a use for them.
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::StartElement)
        if (xml.isDTD() && !xml.entityDeclarations().isEmpty())
            return {};
    return xml.isStartElement() ? xml.name().toString() : QString();
}

} // namespace skn
