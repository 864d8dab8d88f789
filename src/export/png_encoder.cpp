#include "export/png_encoder.hpp"

#include "export/png_filter.hpp"

#include <libdeflate.h>

namespace skn {
namespace {

/// About a row of cells, which stays in the processor's cache from drawing to compressing.
int bandHeight(QSize tile) {
    constexpr int fewestRows = 48;
    constexpr int mostRows = 64;
    // A tall tile is cut into equal parts.
    if (tile.height() > mostRows)
        return (tile.height() - 1) / ((tile.height() - 1) / fewestRows + 1) + 1;
    return tile.height() * std::max(1, fewestRows / tile.height());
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

QByteArray pngImageData(const QImage& image) {
    PngFilter filter(image.width(), image.hasAlphaChannel(), Compression::Fast);
    std::span<std::uint8_t> lines = filter.linesOf(image, image.height());
    QByteArray data;
    deflate({lines.size(), [&] { return std::exchange(lines, {}); }}, Compression::Fast,
            [&](QByteArrayView piece) { data.append(piece); });
    return data;
}

void writePng(QIODevice& device, const Picture& picture, Compression compression) {
    const QRect area = picture.area();
    PngFilter filter(area.width(), !picture.isOpaque(), compression);
    QRect band(area.topLeft(), QSize(area.width(), bandHeight(picture.tiles.tileSize())));
    // One image serves every band, because the heap of Windows would hand each back to the system.
    QImage image((band & area).size(), picture.format());
    if (image.isNull())
        throw std::bad_alloc();
    const auto nextLines = [&]() -> std::span<std::uint8_t> {
        const QRect part = band & area;
        if (part.isEmpty())
            return {};
        paintScene(picture.scene(part), image);
        band.translate(0, band.height());
        return filter.linesOf(image, part.height());
    };
    writePngStart(device, area.size(), !picture.isOpaque());
    deflate({filter.lineBytes() * area.height(), nextLines}, compression,
            [&](QByteArrayView piece) { writePngChunk(device, "IDAT", piece); });
    writePngChunk(device, "IEND", {});
}

} // namespace skn
