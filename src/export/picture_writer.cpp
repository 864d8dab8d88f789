#include "export/picture_writer.hpp"

#include "export/svg.hpp"
#include "io/files.hpp"
#include "io/limits.hpp"
#include "io/output.hpp"

#include <QImageWriter>
#include <QPainter>

namespace skn {

std::optional<PictureType> pictureTypeOf(const QString& path) {
    using enum PictureType;
    static const std::map<QString, PictureType> types{{"png", Png},   {"jpg", Jpeg}, {"jpeg", Jpeg},
                                                      {"webp", Webp}, {"bmp", Bmp},  {"svg", Svg}};
    const auto found = types.find(path == "-" ? "png" : extensionOf(path));
    return found == types.end() ? std::nullopt : std::optional(found->second);
}

QImage onWhite(const QImage& image) {
    if (!image.hasAlphaChannel())
        return image;
    QImage paper(image.size(), QImage::Format_RGB32);
    paper.fill(Qt::white);
    QPainter(&paper).drawImage(0, 0, image);
    return paper;
}

Status writeImage(const QString& path, const QImage& image, PictureType type) {
    struct Encoding {
        const char* name;
        int quality;
        bool alpha;
    };
    // At quality 100, WebP is lossless, which suits repeated tiles better than its lossy mode.
    constexpr std::array<Encoding, 4> encodings{
        {{"png", -1, true}, {"jpeg", 92, false}, {"webp", 100, true}, {"bmp", -1, false}}};
    const Encoding encoding = encodings.at(static_cast<std::size_t>(type));
    return writeFile(path, [&](QIODevice& device) -> Status {
        QImageWriter writer(&device, encoding.name);
        writer.setQuality(encoding.quality);
        if (!writer.write(encoding.alpha ? image : onWhite(image)))
            return fail("cannot-write", {},
                        qformat("cannot write the picture as {}: {}", encoding.name, writer.errorString()));
        return {};
    });
}

Status PictureWriter::write(const QString& path, const Picture& picture, const QString& title,
                            const Place& source) {
    SKN_CHECK(checkPictureSize(
        picture, {type_ == PictureType::Webp ? limits::webpSide : limits::pictureSide, limits::picturePixels},
        source));
    if (type_ == PictureType::Svg)
        return writeFile(path, svgOf(picture, title));
    if (type_ != PictureType::Png)
        return writeImage(path, picture.draw(), type_);
    return writeFile(path, [&](QIODevice& device) {
        png_.write(device, picture);
        return Status();
    });
}

} // namespace skn
