#include "export/picture_writer.hpp"

#include "export/svg.hpp"
#include "io/files.hpp"
#include "io/limits.hpp"
#include "io/output.hpp"

#include <QImageWriter>
#include <QPainter>

namespace skn {
namespace {

Status encodeImage(QIODevice& device, const QImage& image, PictureType type) {
    struct Encoding {
        const char* name;
        int quality;
        bool alpha;
    };
    // At quality 100, WebP is lossless, which suits repeated tiles better than its lossy mode.
    constexpr std::array<Encoding, 4> encodings{
        {{"png", -1, true}, {"jpeg", 92, false}, {"webp", 100, true}, {"bmp", -1, false}}};
    const Encoding encoding = encodings.at(static_cast<std::size_t>(type));
    QImageWriter writer(&device, encoding.name);
    writer.setQuality(encoding.quality);
    if (!writer.write(encoding.alpha ? image : onWhite(image)))
        return fail(Code::CannotWrite, {},
                    qformat("cannot write the picture as {}: {}", encoding.name, writer.errorString()));
    return {};
}

} // namespace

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
    return writeFile(path, [&](QIODevice& device) { return encodeImage(device, image, type); });
}

Status PictureWriter::write(const QString& path, const Picture& picture, const QString& title,
                            const Place& source) const {
    SKN_CHECK(checkPictureSize(
        picture, {type_ == PictureType::Webp ? limits::webpSide : limits::pictureSide, limits::picturePixels},
        source));
    return writeFile(path, [&](QIODevice& device) {
        if (turns_ != nullptr)
            turns_->acquire();
        const QSemaphoreReleaser turn(turns_);
        return encode(device, picture, title);
    });
}

Status PictureWriter::encode(QIODevice& device, const Picture& picture, const QString& title) const {
    if (type_ == PictureType::Png)
        writePng(device, picture, compression_);
    else if (type_ == PictureType::Svg)
        device.write(svgOf(picture, title));
    else
        return encodeImage(device, picture.draw(), type_);
    return {};
}

} // namespace skn
