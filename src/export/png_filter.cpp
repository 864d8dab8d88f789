#include "export/png_filter.hpp"

#include "skin/pixels.hpp"

#include <QtEndian>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <numeric>

namespace skn {
namespace {

constexpr std::size_t rowStart = 4;

/// PNG's guess at a byte: whichever of three neighbours is nearest to left + up - upLeft.
int paethPrediction(int left, int up, int upLeft) {
    const int toLeft = std::abs(up - upLeft);
    const int toUp = std::abs(left - upLeft);
    const int toUpLeft = std::abs(left + up - 2 * upLeft);
    const int upOrUpLeft = toUp <= toUpLeft ? up : upLeft;
    return toLeft <= std::min(toUp, toUpLeft) ? left : upOrUpLeft;
}

#ifdef __x86_64__
/// Packs opaque pixels four at a time, and says how many that were. It writes four bytes past them.
[[gnu::target("ssse3")]] std::size_t packInFours(std::span<const QRgb> pixels, std::uint8_t* out) {
    using FourPixels = std::uint8_t __attribute__((vector_size(16)));
    std::size_t done = 0;
    for (; done + 4 <= pixels.size(); done += 4) {
        FourPixels four;
        std::memcpy(&four, &pixels[done], sizeof four);
        four = __builtin_shufflevector(four, four, 2, 1, 0, 6, 5, 4, 10, 9, 8, 14, 13, 12, 0, 0, 0, 0);
        std::memcpy(out + 3 * done, &four, sizeof four);
    }
    return done;
}
#endif

} // namespace

PngFilter::PngFilter(int width, bool alpha, Compression compression)
    : pixelBytes_(alpha ? 4 : 3), compression_(compression), row_(padding + pixelBytes_ * width),
      above_(row_.size()) {}

// Each pixel is stored as four bytes; without alpha, the next pixel overwrites the fourth.
void PngFilter::pack(std::span<const QRgb> pixels) {
    std::uint8_t* out = row_.data() + rowStart;
    const std::size_t step = pixelBytes_;
#ifdef __x86_64__
    if (step == 3 && __builtin_cpu_supports("ssse3")) {
        const std::size_t done = packInFours(pixels, out);
        pixels = pixels.subspan(done);
        out += step * done;
    }
#endif
    for (const QRgb pixel : pixels) {
        qToBigEndian<quint32>(pixel << 8 | pixel >> 24, out);
        out += step;
    }
}

void PngFilter::apply(Type type, std::span<std::uint8_t> line) const {
    const std::uint8_t* row = row_.data() + rowStart;
    const std::uint8_t* up = above_.data() + rowStart;
    const std::uint8_t* left = row - pixelBytes_;
    const std::uint8_t* upLeft = up - pixelBytes_;
    const auto subtract = [row, out = line.data() + 1, count = line.size() - 1](auto predict) {
        for (std::size_t at = 0; at < count; ++at)
            out[at] = static_cast<std::uint8_t>(row[at] - predict(at));
    };
    line[0] = static_cast<std::uint8_t>(type);
    switch (type) {
    case Type::None:
        return subtract([](std::size_t) { return 0; });
    case Type::Sub:
        return subtract([=](std::size_t at) { return left[at]; });
    case Type::Up:
        return subtract([=](std::size_t at) { return up[at]; });
    case Type::Average:
        return subtract([=](std::size_t at) { return (left[at] + up[at]) / 2; });
    case Type::Paeth:
        return subtract([=](std::size_t at) { return paethPrediction(left[at], up[at], upLeft[at]); });
    }
}

// The heuristic of the PNG specification: the smallest sum of differences.
PngFilter::Type PngFilter::cheapestType(std::span<std::uint8_t> scratch) const {
    constexpr std::array types{Type::None, Type::Sub, Type::Up, Type::Average, Type::Paeth};
    std::array<int, types.size()> costs{};
    std::ranges::transform(types, costs.begin(), [&](Type type) {
        apply(type, scratch);
        return std::accumulate(scratch.begin() + 1, scratch.end(), 0, [](int sum, std::uint8_t byte) {
            return sum + std::min<int>(byte, 256 - byte);
        });
    });
    return types[std::ranges::min_element(costs) - costs.begin()];
}

std::span<std::uint8_t> PngFilter::linesOf(const QImage& band, int rows) {
    lines_.resize(lineBytes() * rows);
    const QImage plain = band.hasAlphaChannel() ? band.convertToFormat(QImage::Format_ARGB32) : band;
    for (int y = 0; y < rows; ++y) {
        const std::span<std::uint8_t> line = std::span(lines_).subspan(y * lineBytes(), lineBytes());
        pack(constRow(plain, y));
        apply(compression_ == Compression::Fast ? Type::Up : cheapestType(line), line);
        row_.swap(above_);
    }
    return lines_;
}

} // namespace skn
