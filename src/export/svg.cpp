#include "export/svg.hpp"

#include "io/images.hpp"
#include "io/xml.hpp"

#include <map>
#include <tuple>

namespace skn {
namespace {

QString viewBoxOf(QRect area) {
    return qformat("{} {} {} {}", area.x(), area.y(), area.width(), area.height());
}

/// Writes the definition of an image, or of a part of one, when it is first needed.
class Definitions {
public:
    explicit Definitions(XmlWriter& xml) : xml_(xml) {}

    QString referenceTo(const QImage* image, QRect part) {
        const QString whole = define(image, image->rect(), [&](const QString& id) {
            xml_.empty("image",
                       {{"id", id},
                        {"width", image->width()},
                        {"height", image->height()},
                        {"xlink:href", QString("data:image/png;base64," + encodePng(*image).toBase64())}});
        });
        return define(image, part, [&](const QString& id) {
            xml_.open("svg", {{"id", id},
                              {"width", part.width()},
                              {"height", part.height()},
                              {"viewBox", viewBoxOf(part)}});
            xml_.empty("use", {{"xlink:href", whole}});
            xml_.close();
        });
    }

private:
    template <class Write>
    QString define(const QImage* image, QRect part, Write write) {
        const auto [entry, isNew] =
            ids_.emplace(std::tuple(image, part.x(), part.y(), part.width(), part.height()), ids_.size());
        const QString id = qformat("t{}", entry->second);
        if (isNew)
            write(id);
        return '#' + id;
    }

    XmlWriter& xml_;
    std::map<std::tuple<const QImage*, int, int, int, int>, std::size_t> ids_;
};

void definePattern(XmlWriter& xml, Definitions& definitions, const QImage& pattern) {
    const QString image = definitions.referenceTo(&pattern, pattern.rect());
    xml.open("pattern", {{"id", "background"},
                         {"width", pattern.width()},
                         {"height", pattern.height()},
                         {"patternUnits", "userSpaceOnUse"}});
    xml.empty("use", {{"xlink:href", image}});
    xml.close();
}

} // namespace

QByteArray svgOf(const Picture& picture, const QString& title) {
    const Scene scene = picture.scene(picture.area());
    const QRect area = scene.area;
    XmlWriter xml;
    // Without crispEdges, a viewer that zooms would blend the edges of tiles with what lies under them.
    xml.open("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                     {"xmlns:xlink", "http://www.w3.org/1999/xlink"},
                     {"width", area.width()},
                     {"height", area.height()},
                     {"viewBox", viewBoxOf(area)},
                     {"shape-rendering", "crispEdges"}});
    xml.open("title");
    xml.text(title);
    xml.close();

    Definitions definitions(xml);
    xml.open("defs");
    if (scene.pattern != nullptr)
        definePattern(xml, definitions, *scene.pattern);
    for (const Sprite& sprite : scene.sprites)
        definitions.referenceTo(sprite.image, sprite.part);
    xml.close();

    if (scene.pattern != nullptr)
        xml.empty("rect", {{"x", area.x()},
                           {"y", area.y()},
                           {"width", area.width()},
                           {"height", area.height()},
                           {"fill", "url(#background)"}});
    for (const Sprite& sprite : scene.sprites)
        xml.empty("use", {{"xlink:href", definitions.referenceTo(sprite.image, sprite.part)},
                          {"x", sprite.at.x()},
                          {"y", sprite.at.y()}});
    return std::move(xml).finish();
}

} // namespace skn
