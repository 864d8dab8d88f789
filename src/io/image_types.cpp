#include "io/image_types.hpp"

#include "io/files.hpp"

#include <QStringList>
#include <QtEndian>

#include <array>
#include <cstdlib>

namespace skn {
namespace {

/// The number at `offset`, or 0 past the end.
template <class T>
qint64 littleEndianAt(const QByteArray& bytes, qint64 offset) {
    const bool inside = !bytes.isNull() && offset + static_cast<qint64>(sizeof(T)) <= bytes.size();
    return inside ? qFromLittleEndian<T>(bytes.constData() + offset) : 0;
}

qint64 byteAt(const QByteArray& bytes, qint64 offset) {
    return littleEndianAt<quint8>(bytes, offset);
}

// The header's file size is often wrong in real files, so the size of the pixel data decides.
bool isCompleteBmp(const QByteArray& bytes) {
    const qint64 available = bytes.size() - littleEndianAt<quint32>(bytes, 10);
    const bool os2Header = littleEndianAt<quint32>(bytes, 14) == 12;
    const qint64 compression = os2Header ? 0 : littleEndianAt<quint32>(bytes, 30);
    if (const bool runLengths = compression == 1 || compression == 2; runLengths)
        return available > 0 && available >= littleEndianAt<quint32>(bytes, 34);
    const qint64 width = os2Header ? littleEndianAt<quint16>(bytes, 18) : littleEndianAt<quint32>(bytes, 18);
    const qint64 height =
        os2Header ? littleEndianAt<quint16>(bytes, 20) : std::abs(littleEndianAt<qint32>(bytes, 22));
    const qint64 rowBytes = (width * littleEndianAt<quint16>(bytes, os2Header ? 24 : 28) + 31) / 32 * 4;
    return rowBytes > 0 && available / rowBytes >= height;
}

// Skips segments by their length, because a thumbnail inside one has an end marker of its own.
bool isCompleteJpeg(const QByteArray& bytes) {
    for (qsizetype at = 2; (at = bytes.indexOf('\xFF', at)) >= 0;) {
        const qint64 marker = byteAt(bytes, at + 1);
        if (marker == 0xD9)
            return true;
        const bool hasLength = marker >= 0xC0 && marker != 0xFF && (marker < 0xD0 || marker > 0xD8);
        at += hasLength ? 2 + byteAt(bytes, at + 2) * 256 + byteAt(bytes, at + 3) : 1;
    }
    return false;
}

bool isCompleteGif(const QByteArray& bytes) {
    const auto paletteBytes = [](qint64 flags) { return (flags & 0x80) != 0 ? 6 << (flags & 7) : 0; };
    qint64 at = 13 + paletteBytes(byteAt(bytes, 10));
    bool endsWithPicture = false;
    while (byteAt(bytes, at) == ',' || byteAt(bytes, at) == '!') {
        endsWithPicture = byteAt(bytes, at) == ',';
        at += byteAt(bytes, at) == ',' ? 11 + paletteBytes(byteAt(bytes, at + 9)) : 2;
        while (const qint64 blockBytes = byteAt(bytes, at++))
            at += blockBytes;
    }
    // Some writers leave out the closing byte, which holds no pixel.
    return byteAt(bytes, at) == ';' || (endsWithPicture && at == bytes.size());
}

} // namespace

std::optional<ImageType> imageTypeOf(const QByteArray& bytes) {
    if (bytes.startsWith("\x89PNG"))
        return ImageType::Png;
    // A text may start with "BM" too, but has no header size after it.
    if (bytes.startsWith("BM") && bytes.size() >= 18 && littleEndianAt<quint32>(bytes, 14) <= 124)
        return ImageType::Bmp;
    if (bytes.startsWith("\xFF\xD8\xFF"))
        return ImageType::Jpeg;
    if (bytes.startsWith("GIF87a") || bytes.startsWith("GIF89a"))
        return ImageType::Gif;
    return std::nullopt;
}

const char* extensionOf(ImageType type) {
    constexpr std::array extensions{"png", "bmp", "jpg", "gif"};
    return extensions[static_cast<std::size_t>(type)];
}

bool hasImageExtension(const QString& path) {
    return QStringList{"png", "bmp", "jpg", "jpeg", "gif"}.contains(extensionOf(path));
}

bool isCompleteImage(const QByteArray& bytes, ImageType type) {
    switch (type) {
    case ImageType::Bmp:
        return isCompleteBmp(bytes);
    case ImageType::Jpeg:
        return isCompleteJpeg(bytes);
    case ImageType::Gif:
        return isCompleteGif(bytes);
    case ImageType::Png:
        break;
    }
    return bytes.lastIndexOf("IEND\xAE\x42\x60\x82") >= 0;
}

} // namespace skn
