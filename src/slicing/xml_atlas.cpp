#include "io/message.hpp"
#include "slicing/packed_frame.hpp"
#include "slicing/readers.hpp"

#include <QXmlStreamReader>

namespace skn {
namespace {

// Starling's <SubTexture> and TexturePacker's <sprite> say the same under other names.
PackedFrame frameOfElement(const QXmlStreamAttributes& attributes) {
    const auto text = [&](const char* starling, const char* packer) {
        return attributes.value(attributes.hasAttribute(starling) ? starling : packer);
    };
    const auto number = [&](const char* starling, const char* packer) {
        return pixelsOf(text(starling, packer).toDouble());
    };
    const int offsetSign = attributes.hasAttribute("frameX") || attributes.hasAttribute("frameY") ? -1 : 1;
    return {.name = text("name", "n").toString(),
            .area = {number("x", "x"), number("y", "y"), number("width", "w"), number("height", "h")},
            .rotated = text("rotated", "r") == u"true" || text("rotated", "r") == u"y",
            .offset = offsetSign * QPoint(number("frameX", "oX"), number("frameY", "oY")),
            .fullSize = {number("frameWidth", "oW"), number("frameHeight", "oH")}};
}

Result<ArtSource> readXmlAtlas(const ArtFile& file, Diagnostics& diagnostics) {
    ArtSource source{.kind = ArtSource::Kind::Atlas, .path = file.path};
    QXmlStreamReader xml(file.bytes);
    const auto line = [&] { return static_cast<int>(xml.lineNumber()); };
    xml.readNextStartElement();
    SKN_TRY(sheet, readNamedPicture(file, xml.attributes().value("imagePath").toString(), line(), source,
                                    diagnostics));
    source.sheet = sheet;
    for (; xml.readNextStartElement(); xml.skipCurrentElement())
        if (xml.name() == u"SubTexture" || xml.name() == u"sprite")
            SKN_CHECK(addFrame(source, sheet, frameOfElement(xml.attributes()), {file.path, line()}));
    if (xml.hasError())
        return fail(Code::BadXml, {file.path, line()},
                    i18n("the atlas is not well-formed XML: {}", xml.errorString()));
    return source;
}

} // namespace

const ArtReader xmlAtlasReader{[](const QByteArray& bytes) { return rootElementOf(bytes) == "TextureAtlas"; },
                               readXmlAtlas};

} // namespace skn
