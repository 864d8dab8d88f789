#pragma once

#include "export/deflate.hpp"

#include <QImage>

#include <cstdint>
#include <span>
#include <vector>

namespace skn {

/// Turns rows of pixels into PNG scan lines, each of which depends on the row before.
class PngFilter {
public:
    PngFilter(int width, bool alpha, Compression compression);

    std::size_t lineBytes() const { return 1 + row_.size() - padding; }
    /// A line for each of the first rows of an image in Picture::format(). They last until the next call.
    std::span<std::uint8_t> linesOf(const QImage& band, int rows);

private:
    enum class Type : std::uint8_t { None, Sub, Up, Average, Paeth };
    /// Zeros before a row, so that its first pixel has a left neighbour. As many bytes spare follow it.
    static constexpr std::size_t padding = 8;

    void pack(std::span<const QRgb> pixels);
    void apply(Type type, std::span<std::uint8_t> line) const;
    Type cheapestType(std::span<std::uint8_t> scratch) const;

    std::size_t pixelBytes_;
    Compression compression_;
    std::vector<std::uint8_t> row_;
    std::vector<std::uint8_t> above_;
    std::vector<std::uint8_t> lines_;
};

} // namespace skn
