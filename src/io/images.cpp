#include "io/images.hpp"

#include "io/files.hpp"
#include "io/limits.hpp"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>
#include <QtEndian>
#include <cerrno>

namespace skn {
namespace {

/// A reader that tries one decoder only.
class TypedReader {
public:
    TypedReader(const QByteArray& bytes, ImageType type) {
        buffer_.setData(bytes);
        reader_.setDevice(&buffer_);
        reader_.setFormat(extensionOf(type));
        reader_.setAutoDetectImageFormat(false);
        // A camera stores a picture as its sensor lay, and says in EXIF how to turn it.
        reader_.setAutoTransform(true);
    }
    QImageReader* operator->() { return &reader_; }

private:
    QBuffer buffer_;
    QImageReader reader_;
};

// The PNG and BMP decoders call a huge size damage. Reading it here lets the refusal name the limit.
QSize claimedSize(const QByteArray& bytes, ImageType type) {
    const char* data = bytes.constData();
    if (type == ImageType::Png && bytes.size() >= 24)
        return {qFromBigEndian<qint32>(data + 16), qFromBigEndian<qint32>(data + 20)};
    if (type == ImageType::Bmp && bytes.size() >= 26 && qFromLittleEndian<qint32>(data + 14) != 12)
        return {
            qFromLittleEndian<qint32>(data + 18),
            std::abs(std::max(qFromLittleEndian<qint32>(data + 22), -std::numeric_limits<qint32>::max()))};
    TypedReader reader(bytes, type);
    const bool onItsSide = reader->transformation().testFlag(QImageIOHandler::TransformationRotate90);
    return onItsSide ? reader->size().transposed() : reader->size();
}

Failure damagedImage(const Place& place) {
    return fail(Code::BadImage, place,
                i18n("the image is damaged and cannot be decoded; save it again from a paint program"));
}

void allowLargestImage() {
    // Qt's own default is below our limit. A 16-bit PNG takes 8 bytes a pixel.
    constexpr int megabytes = static_cast<int>((limits::imagePixels * 8) >> 20) + 1;
    if (const int allowed = QImageReader::allocationLimit(); allowed != 0 && allowed < megabytes)
        QImageReader::setAllocationLimit(megabytes);
}

} // namespace

Result<QSize> imageSizeOf(const QByteArray& bytes, const Place& place) {
    const std::optional<ImageType> type = imageTypeOf(bytes);
    if (!type)
        return fail(Code::BadImage, place,
                    i18n("the image is of an unknown type; expected PNG, BMP, JPEG or GIF"));
    const QSize size = claimedSize(bytes, *type);
    if (!size.isEmpty() && qint64{size.width()} * size.height() > limits::imagePixels)
        return fail(Code::ImageTooLarge, place,
                    i18n("the image is {} pixels, past the limit of {} megapixels", size,
                         limits::imagePixels / 1'000'000));
    if (!isCompleteImage(bytes, *type))
        return fail(Code::ImageCutShort, place, i18np("the image is cut short after %n bytes", bytes.size()));
    if (size.isEmpty())
        return damagedImage(place);
    return size;
}

Result<QImage> decodeImage(const QByteArray& bytes, const Place& place) {
    SKN_TRY(size, imageSizeOf(bytes, place));
    allowLargestImage();
    errno = 0;
    QImage image = TypedReader(bytes, *imageTypeOf(bytes))->read().convertToFormat(QImage::Format_ARGB32);
    // Qt reports a failed allocation as damage.
    if (image.size() != size)
        return errno == ENOMEM ? outOfMemory(size, place) : damagedImage(place);
    // Skins are matched by exact pixel values, so a colour profile must not travel with them.
    image.setColorSpace({});
    return image;
}

Result<QImage> readImage(const QString& path) {
    SKN_TRY(bytes, readFile(path));
    return decodeImage(bytes, {path});
}

QByteArray encodePng(const QImage& image) {
    // Without the screen's resolution, which Qt would store, the same pixels give the same bytes anywhere.
    QImage plain = image;
    constexpr int dotsPerMeterAt96Dpi = 3780;
    plain.setDotsPerMeterX(dotsPerMeterAt96Dpi);
    plain.setDotsPerMeterY(dotsPerMeterAt96Dpi);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    plain.save(&buffer, "png");
    return buffer.data();
}

QImage blankImage(QSize size) {
    QImage image(size, QImage::Format_ARGB32);
    if (image.isNull() && !size.isEmpty())
        throw std::bad_alloc();
    image.fill(0);
    return image;
}

Failure outOfMemory(QSize size, const Place& place) {
    return fail(Code::OutOfMemory, place,
                i18n("out of memory: there is not enough for a picture of {} pixels", size));
}

} // namespace skn
