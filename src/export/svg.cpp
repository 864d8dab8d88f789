#include "export/svg.hpp"

#include "io/images.hpp"
#include "io/xml.hpp"
#include "skin/pixels.hpp"

#include <map>
#include <tuple>

// A browser that zooms blends the edges of an <image> with what lies under it, which shows as seams. The
// edges of a <rect> can be made crisp. So each tile is a rectangle that is filled with the tile as its
// pattern.
namespace skn {
namespace {

/// Room for a viewer's filter, which would otherwise take in the tile's opposite edge.
int borderOf(const QImage& image) {
    return std::clamp(image.width() / 16, 2, 8);
}

QImage withRepeatedEdges(const QImage& image) {
    const int border = borderOf(image);
    QImage padded(image.size() + QSize(2 * border, 2 * border), image.format());
    for (int y = 0; y < padded.height(); ++y) {
        const std::span<const QRgb> row = constRow(image, std::clamp(y - border, 0, image.height() - 1));
        for (int x = 0; x < padded.width(); ++x)
            mutableRow(padded, y)[x] = row[std::clamp(x - border, 0, image.width() - 1)];
    }
    return padded;
}

void writeRect(XmlWriter& xml, const QString& id, QRect area, const QString& pattern) {
    xml.empty("rect", {{"id", id},
                       {"x", area.x()},
                       {"y", area.y()},
                       {"width", area.width()},
                       {"height", area.height()},
                       {"fill", qformat("url(#{})", pattern)}});
}

void openPattern(XmlWriter& xml, const QString& id, QRect area) {
    xml.open("pattern", {{"id", id},
                         {"x", area.x()},
                         {"y", area.y()},
                         {"width", area.width()},
                         {"height", area.height()},
                         {"patternUnits", "userSpaceOnUse"}});
}

/// Writes the definition of an image, or of a part of one, when it is first needed.
class Definitions {
public:
    explicit Definitions(XmlWriter& xml) : xml_(xml) {}

    QString partOf(const Sprite& sprite) {
        const QRect part = sprite.part;
        const auto [entry, isNew] = parts_.emplace(
            std::tuple(sprite.image, part.x(), part.y(), part.width(), part.height()), parts_.size());
        const QString id = qformat("t{}", entry->second);
        if (isNew)
            writeRect(xml_, id, part, qformat("p{}", numberOf(*sprite.image)));
        return '#' + id;
    }

    void defineBackground(const QImage& image) {
        const std::size_t number = numberOf(image);
        openPattern(xml_, "background", image.rect());
        xml_.empty(
            "use",
            {{"xlink:href", qformat("#i{}", number)}, {"x", -borderOf(image)}, {"y", -borderOf(image)}});
        xml_.close();
    }

private:
    std::size_t numberOf(const QImage& image) {
        const auto [entry, isNew] = images_.emplace(&image, images_.size());
        if (isNew) {
            const QImage padded = withRepeatedEdges(image);
            openPattern(xml_, qformat("p{}", entry->second),
                        padded.rect().translated(-borderOf(image), -borderOf(image)));
            xml_.empty("image",
                       {{"id", qformat("i{}", entry->second)},
                        {"width", padded.width()},
                        {"height", padded.height()},
                        {"xlink:href", QString("data:image/png;base64," + encodePng(padded).toBase64())}});
            xml_.close();
        }
        return entry->second;
    }

    XmlWriter& xml_;
    std::map<const QImage*, std::size_t> images_;
    std::map<std::tuple<const QImage*, int, int, int, int>, std::size_t> parts_;
};

} // namespace

QByteArray svgOf(const Picture& picture, const QString& title) {
    const Scene scene = picture.scene(picture.area());
    const QRect area = scene.area;
    XmlWriter xml;
    xml.open("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                     {"xmlns:xlink", "http://www.w3.org/1999/xlink"},
                     {"width", area.width()},
                     {"height", area.height()},
                     {"viewBox", qformat("{} {} {} {}", area.x(), area.y(), area.width(), area.height())},
                     {"shape-rendering", "crispEdges"}});
    xml.open("title");
    xml.text(title);
    xml.close();

    Definitions definitions(xml);
    xml.open("defs");
    if (scene.pattern != nullptr)
        definitions.defineBackground(*scene.pattern);
    for (const Sprite& sprite : scene.sprites)
        definitions.partOf(sprite);
    xml.close();

    if (scene.pattern != nullptr)
        writeRect(xml, "outside", area, "background");
    for (const Sprite& sprite : scene.sprites) {
        const QPoint corner = sprite.at - sprite.part.topLeft();
        xml.empty("use", {{"xlink:href", definitions.partOf(sprite)}, {"x", corner.x()}, {"y", corner.y()}});
    }
    return std::move(xml).finish();
}

} // namespace skn
