#include "export/picture_writer.hpp"

#include "export/svg.hpp"
#include "io/files.hpp"
#include "io/images.hpp"
#include "io/limits.hpp"
#include "io/output.hpp"

#include <QImageWriter>
#include <QPainter>
#include <cerrno>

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
    errno = 0;
    if (writer.write(encoding.alpha ? image : onWhite(image)))
        return {};
    // The encoders do not say why they fail.
    if (errno == ENOMEM)
        return outOfMemory(image.size(), {});
    return fail(Code::CannotWrite, {},
                i18n("cannot write the picture as {}: {}", encoding.name, writer.errorString()));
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
    if (paper.isNull())
        throw std::bad_alloc();
    paper.fill(Qt::white);
    QPainter(&paper).drawImage(0, 0, image);
    return paper;
}

Status writeImage(const QString& path, const QImage& image, PictureType type, const Claim& claim) {
    return writeFile(path, claim, [&](QIODevice& device) { return encodeImage(device, image, type); });
}

PictureWriter::PictureWriter(PictureType type, Claim claim, Compression compression, QSemaphore* turns)
    : type_(type), claim_(std::move(claim)), compression_(compression), turns_(turns) {}

Status PictureWriter::write(const QString& path, const Picture& picture, const QString& title,
                            const Place& source) const {
    const PictureLimit limit = type_ == PictureType::Webp
                                   ? PictureLimit{limits::webpSide, limits::webpPixels}
                                   : PictureLimit{limits::pictureSide, limits::picturePixels};
    SKN_CHECK(checkPictureSize(picture, limit, source));
    return writeFile(path, claim_, [&](QIODevice& device) {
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
    else if (const QImage image = picture.draw(); image.isNull())
        return outOfMemory(picture.area().size(), {});
    else
        return encodeImage(device, image, type_);
    return {};
}

} // namespace skn
