#include "io/animations.hpp"

#include "io/blending.hpp"
#include "io/images.hpp"
#include "io/limits.hpp"
#include "io/message.hpp"

#include <QtEndian>
#include <libdeflate.h>

#include <algorithm>

// Both formats store patches, each of which is a still picture but for its header. So each is given one, and
// decoded as any other picture. Qt cannot play an APNG, and it clears a GIF to a colour where browsers clear
// it to nothing.
namespace skn {
namespace {

/// What becomes of a patch's area before the next is drawn.
enum class Disposal { Keep, Clear, Restore };

struct Patch {
    QRect area;
    Disposal disposal = Disposal::Keep;
    bool replacesBackdrop = false;
    /// Its rows are stored in the four passes of a GIF. Qt misplaces those of a low picture.
    bool isInterlaced = false;
    /// What its still picture has besides the part that all share.
    QByteArray data;
};

struct Patches {
    /// The chunks, or the header and the palette, that all patches share.
    QByteArray shared;
    /// No more than one past the limit.
    std::vector<Patch> list;
    /// False if some are missing, or out of order.
    bool isSound = true;

    bool isFull() const { return std::ssize(list) > limits::animationFrames; }
};

Patches gifPatchesOf(const QByteArray& bytes) {
    const auto byte = [&](qsizetype at) { return at < bytes.size() ? static_cast<quint8>(bytes[at]) : 0; };
    const auto word = [&](qsizetype at) { return byte(at) + 256 * byte(at + 1); };
    const auto paletteBytes = [](int flags) { return (flags & 0x80) != 0 ? 6 << (flags & 7) : 0; };
    qsizetype at = 13 + paletteBytes(byte(10));
    Patches patches{.shared = bytes.left(at)};
    Patch next;
    while (!patches.isFull() && (byte(at) == ',' || byte(at) == '!')) {
        const qsizetype start = at;
        const bool isPicture = byte(at) == ',';
        at += isPicture ? 11 + paletteBytes(byte(at + 9)) : 2;
        while (const int blockBytes = byte(at++))
            at += blockBytes;
        if (isPicture) {
            next.area = {word(start + 1), word(start + 3), word(start + 5), word(start + 7)};
            constexpr int interlaced = 0x40;
            next.isInterlaced = (byte(start + 9) & interlaced) != 0;
            next.data += ',' + QByteArray(4, '\0') + bytes.mid(start + 5, 4) +
                         static_cast<char>(byte(start + 9) & ~interlaced) +
                         bytes.mid(start + 10, at - start - 10);
            patches.list.push_back(std::exchange(next, {}));
        } else if (const bool isControl = byte(start + 1) == 0xF9; isControl) {
            // Browsers take 4 for 3, as some writers set the wrong bit.
            const int method = byte(start + 3) >> 2 & 7;
            next.disposal = method == 3 || method == 4 ? Disposal::Restore
                                                       : (method == 2 ? Disposal::Clear : Disposal::Keep);
            next.data = bytes.mid(start, at - start);
        }
    }
    return patches;
}

QByteArray stillGifOf(const Patches& patches, const Patch& patch) {
    QByteArray file = patches.shared + patch.data + ';';
    qToLittleEndian<quint16>(patch.area.width(), file.data() + 6);
    qToLittleEndian<quint16>(patch.area.height(), file.data() + 8);
    return file;
}

QByteArray bigEndianBytes(quint32 number) {
    QByteArray bytes(4, '\0');
    qToBigEndian(number, bytes.data());
    return bytes;
}

quint32 checksumOfChunk(const QByteArray& typeAndData) {
    return libdeflate_crc32(0, typeAndData.constData(), typeAndData.size());
}

QByteArray framedChunk(const QByteArray& typeAndData) {
    return bigEndianBytes(typeAndData.size() - 4) + typeAndData +
           bigEndianBytes(checksumOfChunk(typeAndData));
}

/// From the data of an fcTL chunk.
Patch patchOfControl(const char* data) {
    // Held to where a sum cannot overflow. No picture is that large.
    const auto number = [&](int at) {
        return static_cast<int>(qMin(qFromBigEndian<quint32>(data + at), 1U << 29));
    };
    return {.area = {number(12), number(16), number(4), number(8)},
            .disposal =
                data[24] == 2 ? Disposal::Restore : (data[24] == 1 ? Disposal::Clear : Disposal::Keep),
            .replacesBackdrop = data[25] == 0};
}

Patches pngPatchesOf(const QByteArray& bytes) {
    Patches patches;
    qint64 announced = -1;
    quint32 sequence = 0;
    for (qint64 at = 8, size = 0; at + 12 <= bytes.size() && !patches.isFull(); at += size + 12) {
        size = qFromBigEndian<quint32>(bytes.constData() + at);
        const QByteArray type = bytes.mid(at + 4, 4);
        if (at + size + 12 > bytes.size() || type == "IEND" || (type == "IDAT" && announced < 0))
            break;
        const char* data = bytes.constData() + at + 8;
        if (type == "fcTL" || type == "fdAT")
            patches.isSound =
                patches.isSound && qFromBigEndian<quint32>(data) == sequence++ &&
                qFromBigEndian<quint32>(data + size) == checksumOfChunk(bytes.mid(at + 4, size + 4));
        constexpr int largestPalette = 768;
        if (type == "acTL")
            announced = qFromBigEndian<quint32>(data);
        else if (type == "fcTL" && size == 26)
            patches.list.push_back(patchOfControl(data));
        else if (type == "IDAT" && !patches.list.empty())
            patches.list.back().data.append(data, size);
        else if (type == "fdAT" && size >= 4 && !patches.list.empty())
            patches.list.back().data.append(data + 4, size - 4);
        else if ((type == "IHDR" || type == "PLTE" || type == "tRNS") &&
                 patches.shared.size() < 2 * largestPalette)
            patches.shared += bytes.mid(at, qMin<qint64>(size, largestPalette) + 12);
    }
    patches.isSound = patches.isSound && announced == std::ssize(patches.list);
    return announced < 0 ? Patches() : patches;
}

QByteArray stillPngOf(const Patches& patches, const Patch& patch) {
    constexpr int headerChunk = 25;
    return "\x89PNG\r\n\x1A\n" +
           framedChunk("IHDR" + bigEndianBytes(patch.area.width()) + bigEndianBytes(patch.area.height()) +
                       patches.shared.mid(16, 5)) +
           patches.shared.mid(headerChunk) + framedChunk("IDAT" + patch.data) + framedChunk("IEND");
}

Patches patchesOf(const QByteArray& bytes) {
    const std::optional<ImageType> type = imageTypeOf(bytes);
    if (type == ImageType::Gif)
        return gifPatchesOf(bytes);
    return type == ImageType::Png ? pngPatchesOf(bytes) : Patches();
}

QImage withRowsInOrder(const QImage& passes) {
    QImage image = blankImage(passes.size());
    int stored = 0;
    for (const auto& [first, step] : {std::pair(0, 8), {4, 8}, {2, 4}, {1, 2}})
        for (int y = first; y < image.height(); y += step)
            std::copy_n(passes.constScanLine(stored++), image.bytesPerLine(), image.scanLine(y));
    return image;
}

void putPatch(QImage& canvas, const QImage& pixels, QPoint corner, bool replacesBackdrop) {
    const QRect shown = QRect(corner, pixels.size()) & canvas.rect();
    for (int y = shown.top(); y <= shown.bottom(); ++y) {
        const auto* from = reinterpret_cast<const QRgb*>(pixels.constScanLine(y - corner.y()));
        auto* to = reinterpret_cast<QRgb*>(canvas.scanLine(y));
        for (int x = shown.left(); x <= shown.right(); ++x)
            to[x] = laidOver(from[x - corner.x()], replacesBackdrop ? 0 : to[x]);
    }
}

Result<std::vector<QImage>> playedFrames(const QByteArray& bytes, const Patches& patches,
                                         const Place& place) {
    SKN_TRY(size, frameSizeOf(bytes, place));
    qint64 pixels = 0;
    // A GIF's patch may reach past the picture.
    for (const Patch& patch : patches.list) {
        const QSize larger = size.expandedTo(patch.area.size());
        if ((pixels += qint64{larger.width()} * larger.height()) > limits::imagePixels)
            return fail(Code::ImageTooLarge, place,
                        i18n("the frames of the animation, each {}, are together past the limit of {} "
                             "megapixels; use fewer frames, or smaller ones",
                             larger, limits::imagePixels / 1'000'000));
    }
    const auto stillOf = imageTypeOf(bytes) == ImageType::Gif ? stillGifOf : stillPngOf;
    std::vector<QImage> frames;
    QImage canvas = blankImage(size);
    for (const Patch& patch : patches.list) {
        const Result<QImage> still = decodeImage(stillOf(patches, patch), place);
        if (!still && still.error().code == Code::OutOfMemory)
            return Failure(still.error());
        if (!still)
            return fail(Code::BadImage, place,
                        i18n("frame {} of the animation is damaged; save it again from a paint program",
                             frames.size() + 1));
        QImage& frame = frames.emplace_back(canvas);
        putPatch(frame, patch.isInterlaced ? withRowsInOrder(*still) : *still, patch.area.topLeft(),
                 patch.replacesBackdrop);
        if (patch.disposal != Disposal::Restore)
            canvas = frame;
        if (patch.disposal == Disposal::Clear)
            putPatch(canvas, blankImage(patch.area.size()), patch.area.topLeft(), true);
    }
    return frames;
}

} // namespace

bool isAnimated(const QByteArray& bytes) {
    return patchesOf(bytes).list.size() > 1;
}

Result<QSize> frameSizeOf(const QByteArray& bytes, const Place& place) {
    SKN_TRY(size, imageSizeOf(bytes, place));
    // Qt does not believe a GIF's size if that is many times its first patch's.
    if (imageTypeOf(bytes) == ImageType::Gif && isAnimated(bytes))
        return size.expandedTo(
            {qFromLittleEndian<quint16>(bytes.cbegin() + 6), qFromLittleEndian<quint16>(bytes.cbegin() + 8)});
    return size;
}

Result<std::vector<QImage>> decodeFrames(const QByteArray& bytes, const Place& place) {
    const Patches patches = patchesOf(bytes);
    if (patches.isFull())
        return fail(Code::BadFrames, place,
                    i18n("the animation has more frames than the limit of {}; cut it down to one cycle",
                         limits::animationFrames));
    SKN_CHECK(imageSizeOf(bytes, place));
    if (!patches.isSound)
        return fail(
            Code::BadImage, place,
            i18n("frames of the animation are missing or damaged; save it again from a paint program"));
    if (patches.list.size() > 1)
        return playedFrames(bytes, patches, place);
    SKN_TRY(still, decodeImage(bytes, place));
    return std::vector{still};
}

Result<QImage> decodeFirstFrame(const QByteArray& bytes, const Place& place) {
    Patches patches = patchesOf(bytes);
    if (patches.list.size() <= 1)
        return decodeImage(bytes, place);
    patches.list.resize(1);
    SKN_TRY(frames, playedFrames(bytes, patches, place));
    return frames.front();
}

} // namespace skn
