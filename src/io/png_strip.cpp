#include "io/png_strip.hpp"

#include <QtEndian>
#include <algorithm>
#include <bit>
#include <cstring>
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

/// The channels of one pixel. Each pixel depends on the one before, so only these can be worked on at once.
using Channels = std::int16_t __attribute__((vector_size(8)));

// Without alpha the fourth channel is the next pixel's first, whose result is dropped.
Channels channelsAt(const std::uint8_t* bytes) {
    std::uint32_t pixel = 0;
    std::memcpy(&pixel, bytes, sizeof pixel);
    // Every other byte moves to the upper half. The order of the channels does not matter, and this takes
    // three steps.
    return std::bit_cast<Channels>((pixel & 0x00FF00FFU) | std::uint64_t{pixel & 0xFF00FF00U} << 24);
}

/// Whichever of the three neighbours is nearest to left + up - corner.
Channels paethGuess(Channels left, Channels up, Channels corner) {
    // Drawn art is mostly flat, and this does not wait for the pixel on the left.
    if (std::bit_cast<std::uint64_t>(up) == std::bit_cast<std::uint64_t>(corner))
        return left;
    // The three distances come to this: the corner wins only in the middle third between the other two, and
    // elsewhere the one further from it does.
    const Channels low = left < up ? left : up;
    const Channels high = left < up ? up : left;
    const Channels third = corner + corner + corner - up - left;
    return third <= low ? high : (third >= high ? low : corner);
}

template <int PixelBytes>
bool unfilter(int type, Bytes row, const std::uint8_t* above) {
    const auto add = [&](auto guess) {
        Channels left{};
        Channels corner{};
        for (std::size_t at = 0; at < row.size(); at += PixelBytes) {
            const Channels up = channelsAt(above + at);
            left = (channelsAt(row.data() + at) + guess(left, up, corner)) & 255;
            corner = up;
            const auto spread = std::bit_cast<std::uint64_t>(left);
            const auto pixel = static_cast<std::uint32_t>(spread | spread >> 24);
            std::memcpy(row.data() + at, &pixel, PixelBytes);
        }
    };
    if (type == 1)
        add([](Channels left, Channels, Channels) { return left; });
    else if (type == 2)
        std::transform(row.begin(), row.end(), above, row.begin(), std::plus<std::uint8_t>());
    else if (type == 3)
        add([](Channels left, Channels up, Channels) { return (left + up) >> 1; });
    else if (type == 4)
        add([](Channels left, Channels up, Channels corner) { return paethGuess(left, up, corner); });
    return type <= 4;
}

template <int PixelBytes>
void copyTileRow(const std::uint8_t* from, QImage& tile, int y) {
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(tile.scanLine(y)), tile.width())) {
        // As a whole word, so that the compiler can take several pixels at once.
        const auto abgr = qFromLittleEndian<quint32>(from) | (PixelBytes == 4 ? 0 : ~RGB_MASK);
        pixel = (abgr & 0xFF00FF00U) | (abgr & 0xFFU) << 16 | (abgr >> 16 & 0xFFU);
        from += PixelBytes;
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

std::optional<std::vector<QImage>> decodeColumns(const QByteArray& png, QSize size, int tileWidth,
                                                 const std::vector<bool>& wanted) {
    // From the bit depth to the interlacing.
    const QByteArray layout = png.mid(24, 5);
    const int pixelBytes = layout == QByteArray("\x08\x06\0\0\0", 5) ? 4 : 3;
    if (!png.startsWith("\x89PNG") || (pixelBytes == 3 && layout != QByteArray("\x08\x02\0\0\0", 5)))
        return std::nullopt;
    const std::ptrdiff_t tileBytes = tileWidth * pixelBytes;
    std::vector<QImage> tiles(wanted.size());
    std::ptrdiff_t needed = 0;
    for (std::ptrdiff_t index = 0; index < std::ssize(wanted); ++index) {
        if (!wanted[index])
            continue;
        if ((tiles[index] = QImage(tileWidth, size.height(), QImage::Format_ARGB32)).isNull())
            return std::nullopt;
        needed = (index + 1) * tileBytes;
    }
    RowInflater inflater(compressedRows(png));
    // A row is its filter's type and its pixels. One spare byte lets the last pixel be read as four.
    const std::size_t rowBytes = 1 + size.width() * pixelBytes;
    std::vector<std::uint8_t> row(rowBytes + 1);
    std::vector<std::uint8_t> above(row.size());
    const auto unfilterRow = pixelBytes == 4 ? unfilter<4> : unfilter<3>;
    const auto copyRow = pixelBytes == 4 ? copyTileRow<4> : copyTileRow<3>;
    for (int y = 0; y < size.height(); ++y, row.swap(above)) {
        const Bytes pixels = Bytes(row).subspan(1, needed);
        if (!inflater.fill(Bytes(row).first(rowBytes)) || !unfilterRow(row.front(), pixels, above.data() + 1))
            return std::nullopt;
        for (std::ptrdiff_t index = 0; index < std::ssize(tiles); ++index)
            if (wanted[index])
                copyRow(pixels.data() + index * tileBytes, tiles[index], y);
    }
    return inflater.ends() ? std::optional(tiles) : std::nullopt;
}

} // namespace

std::optional<std::vector<QImage>> wantedPngTiles(const QByteArray& png, QSize size,
                                                  const std::vector<bool>& wanted) {
    return decodeColumns(png, size, size.height(), wanted);
}

std::optional<QImage> wholePng(const QByteArray& png, QSize size) {
    const std::optional<std::vector<QImage>> whole = decodeColumns(png, size, size.width(), {true});
    return whole ? std::optional(whole->front()) : std::nullopt;
}

} // namespace skn
