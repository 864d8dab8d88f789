#include "export/png_encoder.hpp"

#include <QScopeGuard>
#include <libdeflate.h>
#include <zlib.h>

namespace skn {
namespace {

/// libdeflate needs all its input at once. Larger pictures go through zlib, which is slower but streams.
constexpr std::size_t largestWholeInput = std::size_t{64} << 20;

/// Resizes without filling, and without giving memory back.
std::span<std::uint8_t> scratchOf(QByteArray& buffer, std::size_t size) {
    if (std::cmp_less(buffer.size(), size))
        buffer = QByteArray(static_cast<qsizetype>(size), Qt::Uninitialized);
    return {reinterpret_cast<std::uint8_t*>(buffer.data()), size};
}

/// Draws a row of cells at a time, which stays in the processor's cache until it is filtered.
template <class Take>
void forEachBand(const Picture& picture, Take take) {
    constexpr int mostRows = 128;
    const QRect area = picture.area();
    const int rows = std::min(
        picture.tiles.tileSize().height() * std::max(1, 48 / picture.tiles.tileSize().height()), mostRows);
    for (int top = area.top(); top <= area.bottom(); top += rows) {
        const QImage band = picture.draw(QRect(area.left(), top, area.width(), rows) & area);
        if (band.isNull())
            throw std::bad_alloc();
        take(band);
    }
}

} // namespace

void writePngChunk(QIODevice& device, const char* type, QByteArrayView data) {
    const quint32 ofType = libdeflate_crc32(0, type, 4);
    device.write(bigEndianBytes(static_cast<quint32>(data.size())) + type);
    device.write(data.constData(), data.size());
    device.write(bigEndianBytes<quint32>(
        data.isEmpty() ? ofType : libdeflate_crc32(ofType, data.constData(), data.size())));
}

void writePngStart(QIODevice& device, QSize size, bool alpha) {
    const char colourType = alpha ? 6 : 2;
    device.write("\x89PNG\r\n\x1A\n");
    writePngChunk(device, "IHDR",
                  bigEndianBytes<quint32>(size.width()) + bigEndianBytes<quint32>(size.height()) + '\x08' +
                      colourType + QByteArray(3, '\0'));
}

PngEncoder::PngEncoder(Compression compression)
    : compression_(compression),
      compressor_(libdeflate_alloc_compressor(compression == Compression::Fast ? 1 : 10),
                  libdeflate_free_compressor) {
    if (!compressor_)
        throw std::bad_alloc();
}

QByteArrayView PngEncoder::deflate(std::span<const std::uint8_t> lines) {
    const std::span<std::uint8_t> out =
        scratchOf(compressed_, libdeflate_zlib_compress_bound(compressor_.get(), lines.size()));
    return out.first(
        libdeflate_zlib_compress(compressor_.get(), lines.data(), lines.size(), out.data(), out.size()));
}

QByteArrayView PngEncoder::compress(const QImage& image) {
    PngFilter filter(image.width(), image.hasAlphaChannel(), compression_);
    const std::span<std::uint8_t> lines = scratchOf(lines_, filter.lineBytes() * image.height());
    filter.filter(image, lines);
    return deflate(lines);
}

void PngEncoder::write(QIODevice& device, const Picture& picture) {
    const QSize size = picture.area().size();
    PngFilter filter(size.width(), !picture.isOpaque(), compression_);
    writePngStart(device, size, !picture.isOpaque());
    if (filter.lineBytes() * size.height() <= largestWholeInput)
        writeWhole(device, picture, filter);
    else
        writeStreamed(device, picture, filter);
    writePngChunk(device, "IEND", {});
}

void PngEncoder::writeWhole(QIODevice& device, const Picture& picture, PngFilter& filter) {
    const std::span<std::uint8_t> lines = scratchOf(lines_, filter.lineBytes() * picture.area().height());
    std::size_t filled = 0;
    forEachBand(picture, [&](const QImage& band) {
        filter.filter(band, lines.subspan(filled));
        filled += filter.lineBytes() * band.height();
    });
    writePngChunk(device, "IDAT", deflate(lines));
}

void PngEncoder::writeStreamed(QIODevice& device, const Picture& picture, PngFilter& filter) {
    z_stream stream{};
    if (deflateInit(&stream, compression_ == Compression::Fast ? 3 : 9) != Z_OK)
        throw std::bad_alloc();
    const auto release = qScopeGuard([&] { deflateEnd(&stream); });
    const std::span<std::uint8_t> out = scratchOf(compressed_, 1 << 20);
    const auto feed = [&](std::span<std::uint8_t> lines, int flush) {
        stream.next_in = lines.data();
        stream.avail_in = static_cast<uInt>(lines.size());
        do {
            stream.next_out = out.data();
            stream.avail_out = static_cast<uInt>(out.size());
            ::deflate(&stream, flush);
            if (stream.avail_out < out.size())
                writePngChunk(device, "IDAT", out.first(out.size() - stream.avail_out));
        } while (stream.avail_out == 0);
    };
    forEachBand(picture, [&](const QImage& band) {
        const std::span<std::uint8_t> lines = scratchOf(lines_, filter.lineBytes() * band.height());
        filter.filter(band, lines);
        feed(lines, Z_NO_FLUSH);
    });
    feed({}, Z_FINISH);
}

} // namespace skn
