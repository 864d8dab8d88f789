#include "io/png_strip.hpp"

#include "io/paeth.hpp"

#include <QtEndian>
#include <algorithm>
#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <memory>
#include <span>

namespace skn {
namespace {

using Bytes = std::span<std::uint8_t>;

/// The content of the IDAT chunks; empty if a chunk is damaged, or names a see-through colour.
QByteArray compressedRows(QByteArrayView png) {
    constexpr qsizetype signatureBytes = 8;
    constexpr qsizetype frameBytes = 12; // Length, type and checksum.
    QByteArray data;
    for (png = png.sliced(signatureBytes); png.size() >= frameBytes;) {
        const qsizetype length = qFromBigEndian<quint32>(png.data());
        const QByteArrayView type = png.sliced(4, 4);
        if (length > png.size() - frameBytes || type == "tRNS" ||
            crc32_gzip_refl(0, reinterpret_cast<const std::uint8_t*>(type.data()), length + 4) !=
                qFromBigEndian<quint32>(png.data() + 8 + length))
            break;
        if (type == "IEND")
            return data;
        if (type == "IDAT")
            data.append(png.sliced(8, length));
        png = png.sliced(length + frameBytes);
    }
    return {};
}

/// Both rows have a pixel of zeros before them, so that the first one has a left neighbour too.
bool unfilter(int type, Bytes row, const std::uint8_t* up, std::ptrdiff_t pixelBytes) {
    const auto add = [out = row.data(), count = std::ssize(row), up, pixelBytes](auto predict) {
        for (std::ptrdiff_t at = 0; at < count; ++at)
            out[at] = static_cast<std::uint8_t>(out[at] +
                                                predict(out[at - pixelBytes], up[at], up[at - pixelBytes]));
    };
    if (type == 1)
        add([](int left, int, int) { return left; });
    else if (type == 2)
        add([](int, int above, int) { return above; });
    else if (type == 3)
        add([](int left, int above, int) { return (left + above) / 2; });
    else if (type == 4)
        add([](int left, int above, int corner) { return paethPrediction(left, above, corner); });
    return type <= 4;
}

void copyTileRow(const std::uint8_t* from, int pixelBytes, QImage& tile, int y) {
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(tile.scanLine(y)), tile.width())) {
        pixel = qRgba(from[0], from[1], from[2], pixelBytes == 4 ? from[3] : 255);
        from += pixelBytes;
    }
}

class RowInflater {
public:
    explicit RowInflater(QByteArray data) : data_(std::move(data)) {
        isal_inflate_init(state_.get());
        state_->crc_flag = ISAL_ZLIB;
        state_->next_in = reinterpret_cast<std::uint8_t*>(data_.data());
        state_->avail_in = static_cast<std::uint32_t>(data_.size());
    }

    bool fill(Bytes bytes) {
        state_->next_out = bytes.data();
        state_->avail_out = static_cast<std::uint32_t>(bytes.size());
        return isal_inflate(state_.get()) == ISAL_DECOMP_OK && state_->avail_out == 0;
    }

    /// Whether the stream ends here, with the right checksum.
    bool ends() { return fill({}) && state_->block_state == ISAL_BLOCK_FINISH; }

private:
    QByteArray data_;
    std::unique_ptr<inflate_state> state_ = std::make_unique<inflate_state>();
};

} // namespace

std::optional<std::vector<QImage>> wantedPngTiles(const QByteArray& png, QSize size,
                                                  const std::vector<bool>& wanted) {
    // From the bit depth to the interlacing.
    const QByteArray layout = png.mid(24, 5);
    const int pixelBytes = layout == QByteArray("\x08\x06\0\0\0", 5) ? 4 : 3;
    if (!png.startsWith("\x89PNG") || (pixelBytes == 3 && layout != QByteArray("\x08\x02\0\0\0", 5)))
        return std::nullopt;
    const int side = size.height();
    const std::ptrdiff_t tileBytes = side * pixelBytes;
    std::vector<QImage> tiles(wanted.size());
    std::ptrdiff_t needed = 0;
    for (std::ptrdiff_t index = 0; index < std::ssize(wanted); ++index) {
        if (!wanted[index])
            continue;
        if ((tiles[index] = QImage(side, side, QImage::Format_ARGB32)).isNull())
            return std::nullopt;
        needed = (index + 1) * tileBytes;
    }
    RowInflater inflater(compressedRows(png));
    std::vector<std::uint8_t> row((size.width() + 1) * pixelBytes);
    std::vector<std::uint8_t> above(row.size());
    for (int y = 0; y < side; ++y, row.swap(above)) {
        // The filter's byte lands in the pixel of zeros, which is then cleared again.
        const Bytes pixels = Bytes(row).subspan(pixelBytes);
        if (!inflater.fill(Bytes(row).subspan(pixelBytes - 1)) ||
            !unfilter(std::exchange(row[pixelBytes - 1], 0), pixels.first(needed), above.data() + pixelBytes,
                      pixelBytes))
            return std::nullopt;
        for (std::ptrdiff_t index = 0; index < std::ssize(tiles); ++index)
            if (wanted[index])
                copyTileRow(pixels.data() + index * tileBytes, pixelBytes, tiles[index], y);
    }
    return inflater.ends() ? std::optional(tiles) : std::nullopt;
}

} // namespace skn
