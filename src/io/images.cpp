#include "io/images.hpp"

#include "io/files.hpp"
#include "io/limits.hpp"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>
#include <QtEndian>
#include <cerrno>
#include <span>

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

// Qt 6.4 looks for the colour masks of Photoshop's BMP headers, of 52 and 56 bytes, in the wrong place. The
// header of version 4 starts with the same fields, so zeros make up the difference.
QByteArray withKnownBmpHeader(QByteArray bytes) {
    constexpr int fileHeader = 14;
    constexpr quint32 version4 = 108;
    const auto size = qFromLittleEndian<quint32>(bytes.constData() + fileHeader);
    if ((size != 52 && size != 56) || bytes.size() < fileHeader + size)
        return bytes;
    bytes.insert(fileHeader + size, version4 - size, '\0');
    // The offset of the pixels, and the header's size.
    for (char* field : {bytes.data() + 10, bytes.data() + fileHeader})
        qToLittleEndian(qFromLittleEndian<quint32>(field) + version4 - size, field);
    return bytes;
}

// Qt 6.4 decodes a 16-bit RGB PNG that has a colour key to garbage and unset memory. So the key's chunk is
// taken out of the bytes, to be applied afterwards.
std::optional<QRgba64> takeWidePngKey(QByteArray& bytes) {
    constexpr int chunkFrame = 12;
    if (bytes.mid(24, 2) != "\x10\x02")
        return std::nullopt;
    std::optional<QRgba64> key;
    QByteArray rest = bytes.left(8);
    for (qint64 at = rest.size(), size = 0; at + chunkFrame <= bytes.size(); at += size) {
        size = qint64{qFromBigEndian<quint32>(bytes.constData() + at)} + chunkFrame;
        const QByteArray chunk = bytes.mid(at, size);
        const auto channel = [&](qsizetype index) {
            return qFromBigEndian<quint16>(chunk.cbegin() + 8 + 2 * index);
        };
        if (chunk.mid(4, 4) != "tRNS")
            rest += chunk;
        else if (chunk.size() == chunkFrame + 6)
            key = qRgba64(channel(0), channel(1), channel(2), 0xFFFF);
    }
    bytes = rest;
    return key;
}

QImage decodedPixels(QByteArray bytes, ImageType type) {
    const std::optional<QRgba64> key = type == ImageType::Png ? takeWidePngKey(bytes) : std::nullopt;
    QImage image = TypedReader(type == ImageType::Bmp ? withKnownBmpHeader(bytes) : bytes, type)->read();
    if (key) {
        image.convertTo(QImage::Format_RGBA64);
        for (int y = 0; y < image.height(); ++y)
            for (QRgba64& pixel : std::span(reinterpret_cast<QRgba64*>(image.scanLine(y)), image.width()))
                if (quint64{pixel} == quint64{*key})
                    pixel.setAlpha(0);
    }
    return image.convertToFormat(QImage::Format_ARGB32);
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
    QImage image = decodedPixels(bytes, *imageTypeOf(bytes));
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
